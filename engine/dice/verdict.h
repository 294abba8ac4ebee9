#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/resolution.h"

namespace bombowa::engine {

enum class CheckResult : std::uint8_t { CriticalSuccess, Success, Failure, CriticalFailure };

/// The results' names in a rewritten tag, in the order of CheckResult.
inline constexpr std::array<std::string_view, 4> kCheckResultNames{"critical_success", "success", "failure",
                                                                   "critical_failure"};

[[nodiscard]] constexpr std::string_view nameOf(CheckResult result) {
  return kCheckResultNames.at(static_cast<std::size_t>(result));
}
[[nodiscard]] constexpr bool succeeded(CheckResult result) { return result <= CheckResult::Success; }
[[nodiscard]] constexpr CheckResult plainResult(bool success) {
  return success ? CheckResult::Success : CheckResult::Failure;
}

/// Something that a roll shows besides its result, for the Game Master to narrate.
enum class RollSign : std::uint8_t { FirstLeads, SecondLeads, Tie, Complication, Opportunity, Messy, Bestial };
inline constexpr std::size_t kRollSigns = 7;

struct Verdict {
  CheckResult result = CheckResult::Failure;
  std::optional<std::size_t> band{};
  /// A symbol pool's critical success and failure. They are separate from `result`, and both may be set.
  bool markedSuccess = false, markedFailure = false;
  int shifted = 0;  ///< The bands by which `shift=` really moved the result. Positive is better.
  std::bitset<kRollSigns> signs{};

  void show(RollSign sign) { signs.set(static_cast<std::size_t>(sign)); }
  [[nodiscard]] bool shows(RollSign sign) const { return signs.test(static_cast<std::size_t>(sign)); }
};

/// The result of a roll before the ruleset's outcome bands are applied.
struct Reading {
  enum class Forced : std::uint8_t { No, Best, Worst };
  CheckResult result = CheckResult::Failure;
  double total = 0, margin = 0;
  Forced forced = Forced::No;
  double target = 0;   ///< The number that a band's fraction is taken of.
  int shift = 0;       ///< 1 on a natural top face, -1 on a natural 1.
  int askedShift = 0;  ///< The bands by which the tag moves the result. Positive is better.
};

/// Applies the outcome bands to a roll. `outcomes` is null if the ruleset has none.
[[nodiscard]] Verdict verdictOf(const Reading& reading, const ruleset::Outcomes* outcomes);

}  // namespace bombowa::engine
