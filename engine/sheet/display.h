#pragma once

#include <string>
#include <string_view>

#include "messages/phrase.h"
#include "model/ruleset.h"
#include "sheet/live_values.h"
#include "sheet/numbers.h"

// How a sheet's values are put into words, for receipts, the sheet view and the prompt alike.
namespace bombowa::engine {

/// A check's number as the ruleset's dice use it: "+2", "3 dice" or "45".
[[nodiscard]] std::string checkValueText(const ruleset::Ruleset& rules, double number);
/// " die" or " dice".
[[nodiscard]] std::string_view diceWord(double count);
/// "6/10", or "6/10 +2 temp".
[[nodiscard]] Phrase poolText(const Pool& pool);
/// The word after "6/10". Empty when the ruleset has none.
[[nodiscard]] std::string_view poolUnit(const ruleset::Sheet& rules, const Pool& pool);
/// "Harm 2/3".
[[nodiscard]] std::string woundCountText(std::string_view label, const Marks& marks);
/// "Harm 2/3 Hurt": the same, and on named levels the furthest one marked.
[[nodiscard]] std::string woundText(std::string_view label, const Track& track);
/// A number plainly, "yes" or "no", or the text itself.
[[nodiscard]] std::string scalarText(const Scalar& value);
/// The same, but an enum's value by its label.
[[nodiscard]] std::string valueText(const ruleset::TypedValue& rules, const Scalar& value);
/// The name that rolls it: the row's, and the check's label in parentheses if it has one.
[[nodiscard]] std::string rowCheckName(const ruleset::Sheet& rules, const RowCheck& check);

}  // namespace bombowa::engine
