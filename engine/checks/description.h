#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checks/notice.h"
#include "checks/number.h"
#include "checks/subject.h"
#include "dice/verdict.h"

namespace bombowa::engine {

[[nodiscard]] inline ruleset::DiceKind kindOf(const ruleset::Resolution& resolution) {
  return static_cast<ruleset::DiceKind>(resolution.dice.index());
}

/// A sign that a roll can show, with the ruleset's name for the die that shows it. A tie has no name.
struct NamedSign {
  RollSign kind{};
  std::string label;
};

/// A check's setup, for display. It does not point into the ruleset, so it may outlive it.
struct CheckDescription {
  ruleset::DiceKind kind{};
  std::string who;  ///< Empty for a blank sheet at an empty table.
  Subject::Kind subject = Subject::Kind::Unnamed;
  std::string label;  ///< The label of what is rolled, or the requested name if nothing matched.
  std::vector<NumberPart> parts;
  std::vector<CheckInfluence> influences{};
  double number = 0;  ///< The sum of the parts: a modifier, a count of dice or a target.
  double dc = 0;      ///< The `dc` of the rewritten tag.
  std::optional<int> threshold;
  std::string step, override;  ///< The labels of the difficulty step and of the override, or empty.
  int boughtSuccesses = 0;
  std::vector<CheckNotice> notices;
  std::vector<NamedSign> signs{};
};

}  // namespace bombowa::engine
