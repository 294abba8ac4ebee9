#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checks/notice.h"
#include "checks/number.h"
#include "checks/subject.h"

namespace bombowa::engine {

[[nodiscard]] inline ruleset::DiceKind kindOf(const ruleset::Resolution& resolution) {
  return static_cast<ruleset::DiceKind>(resolution.dice.index());
}

/// How a check is set up, as a roll card shows it. It holds nothing of the ruleset, so it may outlive it.
struct CheckDescription {
  ruleset::DiceKind kind{};
  std::string who;  ///< Empty for a blank sheet at an empty table.
  Subject::Kind subject = Subject::Kind::Unnamed;
  std::string label;  ///< The subject's, or the name as it was asked for.
  std::vector<NumberPart> parts;
  double number = 0;  ///< The sum of the parts: a modifier, a count of dice or a target.
  double dc = 0;      ///< As the record has it.
  std::optional<int> threshold;
  std::string step, override;  ///< Labels, where there is one.
  std::vector<CheckNotice> notices;
};

}  // namespace bombowa::engine
