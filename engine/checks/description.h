#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checks/notice.h"
#include "checks/number.h"
#include "checks/subject.h"

namespace bombowa::engine {

/// As `resolution.kind` has it.
[[nodiscard]] inline std::string_view kindName(const ruleset::Resolution& resolution) {
  constexpr std::array<std::string_view, std::variant_size_v<ruleset::Dice>> kNames{
      "dice-sum", "dice-pool", "dice-highest", "roll-against", "symbol-pool"};
  return kNames.at(resolution.dice.index());
}

/// How a check is set up, as a roll card shows it. It holds nothing of the ruleset, so it may outlive it.
struct CheckDescription {
  std::string_view kind;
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
