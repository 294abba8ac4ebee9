#include "sheet/display.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "sheet/indexed_build.h"
#include "sheet/messages.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {

std::string checkValueText(const ruleset::Ruleset& rules, double number) {
  const ruleset::Dice& dice = rules.resolution.dice;
  if (std::holds_alternative<ruleset::DiceSum>(dice)) return text::signedNumberText(tidied(number));
  const bool countsDice =
      std::holds_alternative<ruleset::DicePool>(dice) || std::holds_alternative<ruleset::DiceHighest>(dice);
  if (!countsDice) return shownText(number);
  return text::concat({shownText(number), diceWord(number)});
}

std::string rankText(const ruleset::Sheet& rules, ruleset::Index tier) {
  constexpr auto kNumerals =
      std::to_array<std::string_view>({"–", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"});
  std::string dots;
  switch (rules.rankDisplay) {
    case ruleset::RankDisplay::Value: break;
    case ruleset::RankDisplay::Label: return rules.tiers[tier].label;
    case ruleset::RankDisplay::Roman:
      return tier < kNumerals.size() ? std::string(kNumerals.at(tier)) : std::to_string(tier);
    case ruleset::RankDisplay::Number: return std::to_string(tier);
    case ruleset::RankDisplay::Dots:
      for (ruleset::Index rank = 1; rank < rules.tiers.size(); ++rank) dots += rank <= tier ? "●" : "○";
  }
  return dots;
}

std::string_view diceWord(double count) { return std::abs(count) == 1 ? " die" : " dice"; }

Phrase poolText(const Pool& pool) {
  const std::string shown = text::concat({std::to_string(pool.value), "/", std::to_string(pool.max)});
  return pool.temp > 0 ? digest::kTemporary(shown, std::to_string(pool.temp)) : Phrase(shown);
}

std::string_view poolUnit(const ruleset::Sheet& rules, const Pool& pool) {
  if (!pool.declared) return {};
  const ruleset::Pool& declared = rules.live.pools[*pool.declared];
  return declared.units.empty() || (pool.max == 1 && !declared.unit.empty()) ? declared.unit : declared.units;
}

std::string woundCountText(std::string_view label, const Marks& marks) {
  return text::concat({label, " ", std::to_string(marks.marked()), "/", std::to_string(marks.length())});
}

std::string woundText(std::string_view label, const Track& track) {
  std::string shown = woundCountText(label, track.marks);
  const auto furthest = track.marks.furthest();
  return furthest && !track.levels.empty() ? text::concat({shown, " ", track.levels[*furthest].label}) : shown;
}

std::string scalarText(const Scalar& value) {
  if (const double* number = std::get_if<double>(&value)) return shownText(*number);
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
  return std::string(textIn(&value));
}

std::string valueText(const ruleset::TypedValue& rules, const Scalar& value) {
  const std::optional<Index> choice = findChoice(rules.values, textIn(&value));
  return choice ? rules.values[*choice].label : scalarText(value);
}

std::string rowCheckName(const ruleset::Sheet& rules, const RowCheck& check) {
  const std::string& label = rules.lists[check.list].checks[check.check].label;
  return label.empty() ? check.name : text::concat({check.name, " (", label, ")"});
}

double tidied(double number) {
  constexpr double kScale = 1e9;
  constexpr double kLargestError = 1e-13;
  if (number == std::floor(number)) return number;
  const double rounded = (std::round(number * kScale) / kScale) + 0.0;
  return std::abs(rounded - number) <= kLargestError * std::max(1.0, std::abs(number)) ? rounded : number;
}

std::string shownText(double number) { return text::numberText(tidied(number)); }

std::string_view labelOf(const ruleset::Sheet& rules, const ruleset::ValueRef& ref) {
  using enum ruleset::RefKind;
  switch (ref.kind) {
    case Field: return rules.fields[ref.index].label;
    case Derived: return rules.derived[ref.index].label;
    case AbilityScore:
    case AbilityMod: return rules.abilities[ref.index].label;
    case SkillMod: return rules.skills[ref.index].label;
    case SaveMod: return rules.saves[ref.index].label;
    case LiveTrack: return rules.live.tracks[ref.index].label;
    case LivePool: return rules.live.pools[ref.index].label;
    case ListSum: return rules.lists[ref.listSum->list].label;
    default: return {};
  }
}

}  // namespace bombowa::engine
