#pragma once

#include <string>
#include <string_view>

#include "model/resolution.h"
#include "model/sheet.h"

namespace bombowa::engine {

/// A player's text on one line, at most 80 long, with nothing that could open a tag or a macro.
[[nodiscard]] std::string safeText(std::string_view text);

/// A number plainly, a boolean as "yes" or "no", text as safe text.
[[nodiscard]] std::string plainText(const ruleset::Scalar& value);
/// The same, but an enum's value by its label.
[[nodiscard]] std::string shownText(const ruleset::TypedValue& declared, const ruleset::Scalar& value);

/// What a check's number means under those dice: "+2", "45" or "3 dice".
[[nodiscard]] std::string checkValueText(const ruleset::Dice& dice, double number);
/// " die" or " dice".
[[nodiscard]] std::string_view diceWord(double count);

}  // namespace bombowa::engine
