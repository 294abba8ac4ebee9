#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/ruleset.h"
#include "state/clock.h"
#include "tags/attributes.h"
#include "tags/parameter.h"
#include "tags/receipt.h"

namespace bombowa::engine {

inline constexpr Parameter kClockName{"name", Takes::Clock};

/// One form of a clock tag. Dispatch, completion and usage text all read the same table of these.
struct ClockAction {
  Parameter parameter;
  /// Changes the clocks only when it succeeds.
  Outcome (*apply)(const ruleset::Clocks& rules, Clocks& clocks, std::string_view name, int number) = nullptr;
  Wording help;

  [[nodiscard]] bool askedIn(const Attributes& attributes) const;
};

[[nodiscard]] std::span<const ClockAction> clockActions();
[[nodiscard]] std::string syntaxOf(const ClockAction& action);

/// A parsed clock tag.
struct ClockRequest {
  std::string name;
  const ClockAction* action = nullptr;
  std::optional<int> number;
};

[[nodiscard]] CommandResult runClockRequest(const std::optional<ruleset::Clocks>& rules, Clocks& clocks,
                                            const ClockRequest& request);

/// Applies the body of one `[clock:]` tag, or refuses it and changes nothing. `earlierTags` counts the reply's clock
/// tags before this one.
[[nodiscard]] CommandResult runClockTag(const std::optional<ruleset::Clocks>& rules, Clocks& clocks,
                                        std::string_view body, std::size_t earlierTags);

}  // namespace bombowa::engine
