#pragma once

#include <string>
#include <string_view>

#include "messages/phrase.h"
#include "model/ruleset.h"
#include "sheet/live_values.h"
#include "sheet/numbers.h"

// Formats a sheet's values as text for receipts, the sheet view and the prompt.
namespace bombowa::engine {

/// A check's number as the ruleset's dice use it: "+2", "3 dice" or "45".
[[nodiscard]] std::string checkValueText(const ruleset::Ruleset& rules, double number);
/// A rank as `sheet.rankDisplay` shows it, such as "●●○" or "II". Empty if the sheet shows the check's number instead.
[[nodiscard]] std::string rankText(const ruleset::Sheet& rules, ruleset::Index tier);
/// " die" or " dice".
[[nodiscard]] std::string_view diceWord(double count);
/// Formats a pool as "6/10" or "6/10 +2 temp".
[[nodiscard]] Phrase poolText(const Pool& pool);
/// The unit that follows a pool's "6/10". Empty if the ruleset gives none.
[[nodiscard]] std::string_view poolUnit(const ruleset::Sheet& rules, const Pool& pool);
/// Formats a wound track's count of marks, such as "Harm 2/3".
[[nodiscard]] std::string woundCountText(std::string_view label, const Marks& marks);
/// Formats a wound track's count of marks and, if its levels have names, the furthest marked one: "Harm 2/3 Hurt".
[[nodiscard]] std::string woundText(std::string_view label, const Track& track);
/// Formats a number as digits and a boolean as "yes" or "no". A text is returned unchanged.
[[nodiscard]] std::string scalarText(const Scalar& value);
/// Like scalarText(), but gives the label of an enum's value.
[[nodiscard]] std::string valueText(const ruleset::TypedValue& rules, const Scalar& value);
/// The `skill` name that rolls a row's check: the row's name, then the check's label, if any, in parentheses.
[[nodiscard]] std::string rowCheckName(const ruleset::Sheet& rules, const RowCheck& check);

/// Drops the error that binary fractions leave in a sum, so that 1.1 + 2.2 is shown as 3.3.
[[nodiscard]] double tidied(double number);
/// The text of a tidied number.
[[nodiscard]] std::string shownText(double number);

/// The label of the declaration that a reference reads. Empty if it reads none.
[[nodiscard]] std::string_view labelOf(const ruleset::Sheet& rules, const ruleset::ValueRef& ref);

}  // namespace bombowa::engine
