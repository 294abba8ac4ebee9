#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bombowa::text {

/// As ECMAScript prints a number: the shortest form, "0" for -0, "1e+21", "Infinity", "NaN".
[[nodiscard]] std::string numberText(double number);
/// The same, with "+" before zero and above.
[[nodiscard]] std::string signedNumberText(double number);

/// The whole text as a finite decimal number, with an optional sign, point and exponent.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// To the nearest integer, with halves going up: 2.5 is 3 and -2.5 is -2.
[[nodiscard]] double roundHalfUp(double number);
/// Rounded down and held to the range. NaN gives `low`.
[[nodiscard]] int floorWithin(double number, int low, int high);

}  // namespace bombowa::text
