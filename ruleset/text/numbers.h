#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bombowa::text {

/// Formats a number as ECMAScript does: the shortest form, "0" for -0, "1e+21", "Infinity", "NaN".
[[nodiscard]] std::string numberText(double number);
/// Like numberText(), but with "+" before zero and positive numbers.
[[nodiscard]] std::string signedNumberText(double number);

/// The whole text as a finite decimal number, with an optional sign, point and exponent.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// Rounds to the nearest integer, with halves going up: 2.5 gives 3 and -2.5 gives -2.
[[nodiscard]] double roundHalfUp(double number);
/// Rounds down and clamps to the range. NaN gives `low`.
[[nodiscard]] int floorWithin(double number, int low, int high);

}  // namespace bombowa::text
