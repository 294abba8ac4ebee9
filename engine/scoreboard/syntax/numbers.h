#pragma once

#include <cstdint>
#include <optional>

#include "scoreboard/syntax/cursor.h"
#include "scoreboard/values/arithmetic.h"

namespace bombowa::scoreboard {

struct DecimalRange {
  std::optional<double> min, max;
};

[[nodiscard]] Parsed<std::int32_t> integerOf(Token token, std::int32_t lowest = kLowestScore,
                                             std::int32_t highest = kHighestScore);
/// Parses digits with an optional sign and decimal point.
[[nodiscard]] Parsed<double> decimalOf(Token token);
/// Parses a range: `N`, `N..`, `..N` or `N..M`.
[[nodiscard]] Parsed<Range> rangeOf(Token token);
[[nodiscard]] Parsed<DecimalRange> decimalRangeOf(Token token);

}  // namespace bombowa::scoreboard
