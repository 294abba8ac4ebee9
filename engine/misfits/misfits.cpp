#include "misfits/misfits.h"

#include <array>

#include "json/document.h"
#include "sheet/indexed_build.h"
#include "tags/misspelling.h"
#include "text/nearest.h"
#include "text/numbers.h"
#include "text/wording.h"

namespace bombowa::engine {
namespace {

using Kind = Misfit::Kind;
using ruleset::FieldType;

struct Wording {
  std::string_view code, english;
};

/// By kind.
constexpr std::array kWordings{
    Wording{"unknown-id", "The ruleset does not declare {0}, so it has no effect."},
    Wording{"unknown-tier", "{0} is no proficiency tier, so it counts as untrained."},
    Wording{"unknown-value", "{0} is not one of the values on offer."},
    Wording{"not-a-number", "{0} is not a number, so formulas do not read it."},
    Wording{"not-text", "{0} should be text, in quotes."},
    Wording{"not-true-or-false", "{0} should be true or false."},
};
static_assert(kWordings.size() == static_cast<std::size_t>(Kind::NotTrueOrFalse) + 1);

std::string quoted(std::string_view text) { return '"' + text::excerpt(text) + '"'; }

std::string shown(const Scalar& value) {
  if (const bool* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
  return std::holds_alternative<double>(value) ? text::numberText(numberIn(&value)) : quoted(textIn(&value));
}

Phrase meantRemark(std::string_view written, std::span<const std::string> names) {
  if (Phrase lookAlike = lookAlikeRemark(written, names); !lookAlike.empty()) return lookAlike;
  const std::optional<std::string> nearest = text::nearest(written, names);
  return nearest ? Phrase::of(R"(Did you mean "{0}"?)", {*nearest}) : Phrase();
}

class Search {
 public:
  explicit Search(const ruleset::Sheet& rules) : rules_(rules) {}

  std::vector<Misfit> through(const Build& build) {
    for (const auto& entry : build.abilities) find(rules_.abilities, "/abilities", entry.first);
    checkTraining(rules_.skills, "/skills", build.skills);
    checkTraining(rules_.saves, "/saves", build.saves);
    for (const auto& entry : build.bonuses) {
      if (!rules_.saves.find(entry.first)) find(rules_.skills, "/bonuses", entry.first);
    }
    checkValues(rules_.fields, "/fields", build.fields);
    for (const auto& [id, rows] : build.lists) {
      const ruleset::List* list = find(rules_.lists, "/lists", id);
      for (std::size_t row = 0; list != nullptr && row < rows.size(); ++row) {
        checkValues(list->columns, "/lists/" + id + '/' + std::to_string(row), rows[row]);
      }
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool full() const { return found_.size() >= kMostMisfits; }

  template <class Items, class NameOf>
  void addName(Kind kind, std::string pointer, std::string_view name, const Items& known, NameOf nameOf) {
    if (full()) return;
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const auto& item : known) names.push_back(item.*nameOf);
    found_.push_back({kind, std::move(pointer), quoted(name), meantRemark(name, names)});
  }

  template <class Item>
  const Item* find(const ruleset::Declared<Item>& declared, const std::string& parent, std::string_view id) {
    if (const auto at = declared.find(id)) return &declared[*at];
    // Such a key is a program's own note, as `_catalog` is.
    if (!id.starts_with('_')) addName(Kind::UnknownId, parent + json::pointerStep(id), id, declared, &Item::id);
    return nullptr;
  }

  void checkTraining(const ruleset::Declared<ruleset::Skill>& skills, const std::string& parent,
                     const ById<std::string>& tiers) {
    for (const auto& [id, tier] : tiers) {
      if (find(skills, parent, id) == nullptr || rules_.tiers.find(tier)) continue;
      addName(Kind::UnknownTier, parent + json::pointerStep(id), tier, rules_.tiers, &ruleset::Tier::id);
    }
  }

  template <class Item>
  void checkValues(const ruleset::Declared<Item>& declared, const std::string& parent, const ById<Scalar>& values) {
    for (const auto& [id, value] : values) {
      if (const Item* item = find(declared, parent, id)) checkValue(*item, parent + json::pointerStep(id), value);
    }
  }

  void checkValue(const ruleset::TypedValue& typed, std::string pointer, const Scalar& value) {
    if (value.index() != typed.blank.index()) {
      const Kind unlessNumber = typed.type == FieldType::Boolean ? Kind::NotTrueOrFalse : Kind::NotText;
      const Kind kind = typed.type == FieldType::Number ? Kind::NotANumber : unlessNumber;
      if (!full()) found_.push_back({kind, std::move(pointer), shown(value)});
    } else if (typed.type == FieldType::Enum && !findChoice(typed.values, textIn(&value))) {
      addName(Kind::UnknownValue, std::move(pointer), textIn(&value), typed.values, &ruleset::Choice::value);
    }
  }

  const ruleset::Sheet& rules_;
  std::vector<Misfit> found_;
};

const Wording& wordingOf(const Misfit& misfit) { return kWordings.at(static_cast<std::size_t>(misfit.kind)); }

}  // namespace

std::vector<Misfit> misfitsOf(const ruleset::Sheet& rules, const Build& build) { return Search(rules).through(build); }

std::string_view codeOf(const Misfit& misfit) { return wordingOf(misfit).code; }

std::string messageOf(const Misfit& misfit, const text::Translation& translated) {
  return Phrase::joined({Phrase::of(wordingOf(misfit).english, {misfit.found}), misfit.remark}, " ").in(translated);
}

}  // namespace bombowa::engine
