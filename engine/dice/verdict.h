#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/resolution.h"

namespace bombowa::engine {

enum class CheckResult : std::uint8_t { CriticalSuccess, Success, Failure, CriticalFailure };

/// As a record writes them, in the order of CheckResult.
inline constexpr std::array<std::string_view, 4> kCheckResultNames{"critical_success", "success", "failure",
                                                                   "critical_failure"};

[[nodiscard]] constexpr std::string_view nameOf(CheckResult result) {
  return kCheckResultNames.at(static_cast<std::size_t>(result));
}
[[nodiscard]] constexpr bool succeeded(CheckResult result) { return result <= CheckResult::Success; }
[[nodiscard]] constexpr CheckResult plainResult(bool success) {
  return success ? CheckResult::Success : CheckResult::Failure;
}

struct Verdict {
  CheckResult result = CheckResult::Failure;
  std::optional<std::size_t> band{};
  /// A symbol pool's criticals, which stand beside its result and may both be set.
  bool markedSuccess = false, markedFailure = false;
};

/// A roll as its kind of dice sees it, before any outcome band has a say.
struct Reading {
  enum class Forced : std::uint8_t { No, Best, Worst };
  CheckResult result = CheckResult::Failure;
  double total = 0, margin = 0;
  Forced forced = Forced::No;
  double target = 0;  ///< What a fraction is taken of.
  int shift = 0;      ///< 1 on a natural top face, -1 on a natural 1.
};

/// `outcomes` is null where the ruleset has no bands.
[[nodiscard]] Verdict verdictOf(const Reading& reading, const ruleset::Outcomes* outcomes);

}  // namespace bombowa::engine
