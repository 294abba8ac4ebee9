#include "check/structure.h"

#include <unordered_set>

#include "check/annotations.h"
#include "check/keys.h"
#include "check/messages.h"
#include "check/scalars.h"
#include "format/format.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace bombowa::ruleset {
namespace {

using format::Form;
using format::Key;
using format::Shape;
using Verdict = Marks::Verdict;

// Recursion is as deep as the description, whatever the document holds.
class StructureChecker {
 public:
  StructureChecker(Marks& marks, Findings& findings) : marks_(marks), findings_(findings) {}

  void run(const Shape& shape) {
    check(marks_.root(), shape);
    // If a declaration's id is malformed, its uses do not get errors of their own.
    for (const auto& [use, idShape] : malformedUses_) {
      if (malformedIds_.contains(use.string())) {
        marks_.blame({.value = use});
      } else {
        reportText({.value = use}, *idShape, findings_);
      }
    }
  }

 private:
  void check(json::Value value, const Shape& shape) {
    if (shape.nullable && value.isNull()) {
      marks_[value].verdict = Verdict::Sound;
      return;
    }
    if (!admits(shape, value.type())) reportWrongType(value, shape, findings_);
    const bool sound = admits(shape, value.type()) && checkContent(value, shape);
    marks_[value].verdict = sound ? Verdict::Sound : Verdict::Faulty;
  }

  /// Checks a value against its shape, and returns whether later rules can read it.
  bool checkContent(json::Value value, const Shape& shape) {
    switch (shape.form) {
      case Form::Anything:
      case Form::Tag: return true;
      case Form::Boolean: return checkBoolean(value, shape);
      case Form::Number:
      case Form::Integer: return checkNumber(value, shape);
      case Form::Text: return checkText(value, shape);
      case Form::Word: return checkWord(value, shape);
      case Form::List: return checkList(value, shape);
      case Form::Pair: return checkPair(value, shape);
      case Form::Map: return checkMap(value, shape);
      case Form::Object: checkObject(value, shape, nullptr); return true;
      case Form::Overlay: return checkOverlay(value, shape);
      case Form::Tagged: checkTagged(value, shape); return true;
      case Form::Either: return checkEither(value, shape);
    }
    return false;
  }

  bool checkBoolean(json::Value value, const Shape& shape) {
    if (shape.min != shape.max || value.boolean() == (shape.min != 0)) return true;
    findings_.add(problem::kUnknownWord(value, value.boolean() ? "false" : "true"), {.value = value});
    return false;
  }

  bool checkNumber(json::Value value, const Shape& shape) {
    noteGrowth(value, value.number(), shape);
    if (numberFits(value, shape)) return true;
    reportNumber(value, shape, findings_);
    return false;
  }

  bool checkText(json::Value value, const Shape& shape) {
    if (shape.growth.size > 0) noteGrowth(value, static_cast<double>(text::utf16Length(value.string())), shape);
    if (textFits(value.string(), shape)) return true;
    const bool isId = shape.rule == format::TextRule::Id;
    if (isId && value.key() != "id") {
      malformedUses_.emplace_back(value, &shape);
      return false;
    }
    if (isId) malformedIds_.insert(value.string());
    reportText({.value = value}, shape, findings_);
    return false;
  }

  bool checkWord(json::Value value, const Shape& shape) {
    const bool known = format::hasWord(shape, value.string());
    if (!known) reportWord(value, format::wordsOf(shape), findings_);
    for (std::string_view rest = shape.laterWords; !rest.empty();) {
      const format::Versioned word(format::takeWord(rest));
      if (word.name != value.string() || !featuresSeen_.insert(word.name.data()).second) continue;
      findings_.needs(word.minor, value, text::concat({": ", word.name}));
    }
    return known;
  }

  void noteGrowth(json::Value value, double size, const Shape& shape) {
    const format::Growth* passed = nullptr;
    for (const format::Growth& step : shape.growth) {
      if (size > step.count) passed = &step;
    }
    if (passed != nullptr) findings_.needs(passed->minor, value, " > " + std::to_string(passed->count));
  }

  /// Checks a container's size. Rules can still read one with too many entries, but not one with too few.
  bool checkCount(json::Value container, std::uint32_t count, const Shape& shape) {
    if (count < shape.min) findings_.add(problem::kTooFew(count, shape.min), {.value = container});
    if (count > shape.max) findings_.add(problem::kTooMany(count, shape.max), {.value = container});
    return count >= shape.min;
  }

  bool checkList(json::Value list, const Shape& shape) {
    for (const json::Value element : list) check(element, *shape.element);
    noteGrowth(list, list.size(), shape);
    return checkCount(list, list.size(), shape);
  }

  bool checkPair(json::Value pair, const Shape& shape) {
    if (!checkCount(pair, pair.size(), shape) || pair.size() > 2) return false;
    check(pair.at(0), *shape.first);
    check(pair.at(1), *shape.element);
    return true;
  }

  [[nodiscard]] bool isDropped(json::Value member) const { return marks_[member].verdict == Verdict::Dropped; }

  void drop(json::Value member) {
    findings_.add(problem::kDroppedKey(quoted(member.key())), {.value = member, .onKey = true});
    marks_[member].verdict = Verdict::Dropped;
  }

  bool checkMap(json::Value map, const Shape& shape) {
    std::uint32_t count = 0;
    for (const json::Value member : map) {
      if (!isDropped(member) && member.key() == "__proto__") drop(member);
      if (isDropped(member)) continue;
      ++count;
      if (textFits(member.key(), *shape.first)) {
        check(member, *shape.element);
      } else {
        reportText({.value = member, .onKey = true}, *shape.first, findings_);
      }
    }
    return checkCount(map, count, shape);
  }

  /// Checks one member, and counts its key as present.
  void checkMember(json::Value member, const Key& key, KeyCensus& census) {
    if (key.minor > 0 && featuresSeen_.insert(&key).second) findings_.needs(key.minor, member);
    if (key.depth == format::Depth::Unchecked) findings_.leaveUnchecked(member);
    if (key.depth == format::Depth::NotSimulated) findings_.leaveUnsimulated(member);
    check(member, key.shape);
    census.present[static_cast<std::size_t>(&key - census.shape->keys.begin())] = true;
  }

  void checkObject(json::Value object, const Shape& shape, const Shape* family) {
    marks_[object].shape = &shape;
    KeyCensus census{.object = object, .shape = &shape, .family = family};
    std::vector<json::Value> strays;
    for (const json::Value member : object) {
      if (isDropped(member)) continue;
      if (const Key* const key = format::findKey(shape, member.key())) {
        checkMember(member, *key, census);
      } else if (!shape.open && (shape.form != Form::Tagged || variantsWith(shape, member.key()).empty())) {
        strays.push_back(member);
      }
    }
    census.strays = strays;
    checkKeys(census, marks_, findings_);
  }

  void checkTagged(json::Value object, const Shape& shape) {
    const json::Value tag = object[shape.words];
    const Shape* const variant = std::ranges::find(shape.options, tag.string(), &Shape::tag);
    if (variant != shape.options.end()) {
      if (variant->minor > 0 && featuresSeen_.insert(variant).second) {
        findings_.needs(variant->minor, tag, text::concat({": ", variant->tag}));
      }
      checkObject(object, *variant, &shape);
      return;
    }
    // If the variant is unknown, only the keys that all variants share can be checked.
    std::vector<std::string_view> tags;
    for (const Shape& option : shape.options) tags.push_back(option.tag);
    if (tag) reportWord(tag, tags, findings_);
    checkObject(object, shape, nullptr);
    if (tag) marks_[tag].verdict = Verdict::Faulty;
    marks_.doubt(object, "");
  }

  bool checkEither(json::Value value, const Shape& shape) {
    const Shape* const option =
        value.isObject()
            ? chooseObject(value, shape, findings_)
            : std::ranges::find_if(shape.options, [&](const Shape& each) { return admits(each, value.type()); });
    if (option == nullptr) return false;
    if (option->minor > 0 && featuresSeen_.insert(option).second) {
      findings_.needs(option->minor, value, ": " + shown(value));
    }
    return checkContent(value, *option);
  }

  bool checkOverlay(json::Value overlay, const Shape& shape) {
    KeyCensus census{.object = overlay, .shape = &shape};
    std::vector<json::Value> strays;
    bool readable = true;
    for (const json::Value member : overlay) {
      if (isDropped(member)) continue;
      const Key* const key = format::findKey(shape, member.key());
      if (format::hasWord(shape, member.key())) {
        findings_.add(problem::kLockedKey(quoted(member.key()), listed(format::keyNames(shape))),
                      {.value = member, .onKey = true});
        readable = false;
      } else if (key == nullptr) {
        member.isNull() || member.key() == "__proto__" ? drop(member) : strays.push_back(member);
      } else if (!member.isNull()) {
        checkMember(member, *key, census);
      } else if (key->presence == format::Presence::Required) {
        findings_.add(problem::kRequiredKeyRemoved(key->name), {.value = member});
      } else {
        if (key->minor > 0) findings_.needs(key->minor, member);
        marks_[member].verdict = Verdict::Sound;
      }
    }
    census.strays = strays;
    checkKeys(census, marks_, findings_);
    return readable;
  }

  Marks& marks_;
  Findings& findings_;
  std::unordered_set<const void*> featuresSeen_;
  std::unordered_set<std::string_view> malformedIds_;
  std::vector<std::pair<json::Value, const Shape*>> malformedUses_;
};

}  // namespace

void checkStructure(const Shape& shape, Marks& marks, Findings& findings) {
  dropAnnotations(marks, findings);
  StructureChecker(marks, findings).run(shape);
}

}  // namespace bombowa::ruleset
