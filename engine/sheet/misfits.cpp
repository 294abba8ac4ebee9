#include "sheet/misfits.h"

#include <array>

#include "base/look_alike.h"
#include "json/document.h"
#include "sheet/indexed_build.h"
#include "sheet/messages.h"
#include "text/nearest.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using ruleset::FieldType;

std::string inQuotes(std::string_view text) { return '"' + text::excerpt(text) + '"'; }

std::string shownScalar(const Scalar& value) {
  if (const bool* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
  return std::holds_alternative<double>(value) ? text::numberText(numberIn(&value)) : inQuotes(textIn(&value));
}

Phrase meantRemark(std::string_view written, std::span<const std::string> names) {
  if (Phrase lookAlike = lookAlikeRemark(written, names); !lookAlike.empty()) return lookAlike;
  const std::optional<std::string> nearest = text::nearest(written, names);
  return nearest ? kDidYouMean(*nearest) : Phrase();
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
  void addName(const Message<1>& kind, std::string pointer, std::string_view name, const Items& known, NameOf nameOf) {
    if (full()) return;
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const auto& item : known) names.push_back(item.*nameOf);
    found_.push_back({kind(inQuotes(name)).followedBy(meantRemark(name, names)), std::move(pointer)});
  }

  template <class Item>
  const Item* find(const ruleset::Declared<Item>& declared, const std::string& parent, std::string_view id) {
    if (const auto at = declared.find(id)) return &declared[*at];
    // A key that starts with "_", such as `_catalog`, is a program's own note and not a mistake.
    if (!id.starts_with('_')) addName(misfit::kUnknownId, parent + json::pointerStep(id), id, declared, &Item::id);
    return nullptr;
  }

  void checkTraining(const ruleset::Declared<ruleset::Skill>& skills, const std::string& parent,
                     const ById<std::string>& tiers) {
    for (const auto& [id, tier] : tiers) {
      if (find(skills, parent, id) == nullptr || rules_.tiers.find(tier)) continue;
      addName(misfit::kUnknownTier, parent + json::pointerStep(id), tier, rules_.tiers, &ruleset::Tier::id);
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
      const auto& unlessNumber = typed.type == FieldType::Boolean ? misfit::kNotTrueOrFalse : misfit::kNotText;
      const auto& kind = typed.type == FieldType::Number ? misfit::kNotANumber : unlessNumber;
      if (!full()) found_.push_back({kind(shownScalar(value)), std::move(pointer)});
    } else if (typed.type == FieldType::Enum && !findChoice(typed.values, textIn(&value))) {
      addName(misfit::kUnknownValue, std::move(pointer), textIn(&value), typed.values, &ruleset::Choice::value);
    }
  }

  const ruleset::Sheet& rules_;
  std::vector<Misfit> found_;
};

}  // namespace

std::vector<Misfit> misfitsOf(const ruleset::Sheet& rules, const Build& build) { return Search(rules).through(build); }

}  // namespace bombowa::engine
