#include "check/keys.h"

#include <bit>
#include <cstdint>

#include "check/messages.h"
#include "check/misplaced.h"
#include "check/scalars.h"
#include "format/format.h"
#include "text/nearest.h"

namespace bombowa::ruleset {
namespace {

using format::KeySet;
using format::Presence;
using format::Shape;

KeySet bitOf(const Shape& shape, std::string_view key) {
  return KeySet().set(static_cast<std::size_t>(format::findKey(shape, key) - shape.keys.begin()));
}

/// Returns a bit for each of the shape's keys that could hold a value of this type.
KeySet bitsAdmitting(const Shape& shape, json::Value value) {
  KeySet bits;
  for (std::size_t index = 0; index < shape.keys.size; ++index) {
    if (admits(shape.keys[index].shape, value.type())) bits.set(index);
  }
  return bits;
}

class KeyChecker {
 public:
  KeyChecker(const KeyCensus& census, Marks& marks, Findings& findings)
      : census_(census), shape_(*census.shape), marks_(marks), findings_(findings) {}

  void run() {
    std::vector<json::Value> unexplained;
    for (const json::Value stray : census_.strays) {
      if (reportIfMisplaced(stray, shape_, marks_, findings_)) continue;
      if (!explainAsOtherVariant(stray) && !explainAsMisspelt(stray)) unexplained.push_back(stray);
    }
    for (const json::Value stray : unexplained) explainByType(stray);

    for (const Presence presence : {Presence::Required, Presence::Expected}) reportMissing(presence);
    for (const Presence set : {Presence::OneOf, Presence::AnotherOneOf, Presence::SomeOf}) checkChoice(set);
    for (const std::string_view key : format::keyNames(shape_, doubted_ & ~census_.present)) {
      marks_.doubt(census_.object, key);
    }
  }

 private:
  [[nodiscard]] KeySet keysThatAre(Presence presence) const { return shape_.bitsOf(presence); }
  [[nodiscard]] KeySet unaccounted() const { return ~(census_.present | claimed_); }

  [[nodiscard]] std::optional<std::string> misspelling(json::Value stray) const {
    return text::nearest(stray.key(), format::keyNames(shape_, unaccounted()));
  }

  bool explainAsOtherVariant(json::Value stray) {
    if (census_.family == nullptr) return false;
    const auto owners = variantsWith(*census_.family, stray.key());
    if (owners.empty()) return false;
    Diagnostic* const diagnostic = findings_.add(
        problem::kKeyOfOtherVariant(quoted(stray.key()), census_.family->words, shape_.tag, listed(owners)),
        {.value = stray, .onKey = true});
    if (diagnostic != nullptr) diagnostic->nearest = misspelling(stray);
    return true;
  }

  bool explainAsMisspelt(json::Value stray) {
    const auto meant = misspelling(stray);
    if (meant) reportStray(stray, bitOf(shape_, *meant));
    return meant.has_value();
  }

  /// Guesses what an unknown key meant from the type of its value, when its spelling is no help ("name" for "label").
  void explainByType(json::Value stray) {
    const KeySet fitting = bitsAdmitting(shape_, stray) & unaccounted();
    const KeySet needed = fitting & keysThatAre(Presence::Required);
    if (needed.none()) doubted_ |= fitting;
    reportStray(stray, needed.none() ? needed : bitOf(shape_, format::keyNames(shape_, needed).front()));
  }

  void reportStray(json::Value stray, const KeySet& meantBit) {
    claimed_ |= meantBit;
    doubted_ |= meantBit;
    Diagnostic* const diagnostic = findings_.add(
        problem::kUnknownKey(quoted(stray.key()), listed(format::keyNames(shape_))), {.value = stray, .onKey = true});
    if (diagnostic != nullptr && meantBit.any()) diagnostic->nearest = format::keyNames(shape_, meantBit).front();
  }

  void reportMissing(Presence presence) {
    const KeySet missing = keysThatAre(presence) & unaccounted();
    if (presence == Presence::Required) doubted_ |= missing;
    for (const std::string_view key : format::keyNames(shape_, missing)) {
      findings_.add((presence == Presence::Required ? problem::kMissingKey : problem::kExpectedKey)(key),
                    {.value = census_.object, .missingKey = key});
    }
  }

  void checkChoice(Presence set) {
    const KeySet choices = keysThatAre(set);
    const KeySet chosen = choices & census_.present;
    const bool tooFew = choices.any() && chosen.none();
    const bool tooMany = set != Presence::SomeOf && chosen.count() > 1;
    if (!tooFew && !tooMany) return;
    const Spot spot{.value = census_.object};
    if (tooMany) {
      findings_.add(problem::kSeveralOf(listed(format::keyNames(shape_, chosen))), spot);
      for (const std::string_view key : format::keyNames(shape_, chosen)) {
        marks_[census_.object[key]].verdict = Marks::Verdict::Unread;
      }
    } else if ((choices & doubted_).none()) {
      findings_.add((set == Presence::SomeOf ? problem::kNeedsSomeOf
                                             : problem::kNoneOf)(listed(format::keyNames(shape_, choices))),
                    spot);
    }
    doubted_ |= choices;
  }

  const KeyCensus& census_;
  const Shape& shape_;
  Marks& marks_;
  Findings& findings_;
  KeySet claimed_;  // Keys that an unknown key was taken to mean.
  KeySet doubted_;  // Keys that may be missing only because of another mistake.
};

bool hasTheRightKeys(const KeyCensus& census) {
  const auto present = static_cast<std::uint32_t>((census.present & KeySet(UINT32_MAX)).to_ullong());
  const auto has = [&](Presence presence) { return census.shape->bitsOf(presence) & present; };
  const auto hasAll = [&](Presence presence) { return has(presence) == census.shape->bitsOf(presence); };
  const auto hasSome = [&](Presence presence) { return has(presence) != 0 || hasAll(presence); };
  const auto hasOne = [&](Presence presence) { return hasSome(presence) && std::popcount(has(presence)) <= 1; };
  return census.strays.empty() && hasAll(Presence::Required) && hasAll(Presence::Expected) && hasOne(Presence::OneOf) &&
         hasOne(Presence::AnotherOneOf) && hasSome(Presence::SomeOf);
}

/// Scores how closely the object resembles the option. Used when the key that identifies the option is missing.
int resemblance(json::Value object, const Shape& option) {
  int score = 0;
  for (const json::Value member : object) {
    if (format::findKey(option, member.key()) != nullptr) {
      score += 2;
    } else if (const auto meant = text::nearest(member.key(), format::keyNames(option))) {
      score += *meant == option.keys[0].name ? 3 : 1;
    }
  }
  return score;
}

}  // namespace

void checkKeys(const KeyCensus& census, Marks& marks, Findings& findings) {
  if (!hasTheRightKeys(census)) KeyChecker(census, marks, findings).run();
}

const Shape* chooseObject(json::Value object, const Shape& either, Findings& findings) {
  std::vector<const Shape*> options;
  std::vector<std::string_view> signs, signsPresent;
  const Shape* chosen = nullptr;
  for (const Shape& option : either.options) {
    if (option.form != format::Form::Object) continue;
    options.push_back(&option);
    signs.push_back(option.keys[0].name);
    if (!object[signs.back()]) continue;
    signsPresent.push_back(signs.back());
    chosen = &option;
  }
  if (options.size() == 1) return options.front();
  if (signsPresent.size() == 1) return chosen;
  if (signsPresent.size() > 1) {
    findings.add(problem::kSeveralOf(listed(signsPresent)), {.value = object});
    return nullptr;
  }
  chosen = *std::ranges::max_element(options, {}, [&](const Shape* option) { return resemblance(object, *option); });
  if (resemblance(object, *chosen) > 0) return chosen;
  findings.add(problem::kNoneOf(listed(signs)), {.value = object});
  return nullptr;
}

std::vector<std::string_view> variantsWith(const Shape& tagged, std::string_view key) {
  std::vector<std::string_view> tags;
  for (const Shape& variant : tagged.options) {
    if (format::findKey(variant, key) != nullptr) tags.push_back(variant.tag);
  }
  return tags;
}

}  // namespace bombowa::ruleset
