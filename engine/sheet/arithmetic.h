#pragma once

#include "model/values.h"

namespace bombowa::engine {

[[nodiscard]] double rounded(double number, ruleset::Rounding mode);
/// The last step at or below the input, or the first when there is none.
[[nodiscard]] const ruleset::Step& stepAt(const ruleset::StepTable& table, double input);
[[nodiscard]] double stepValue(const ruleset::StepTable& table, double input);

// smaller() and larger() return NaN if either number is NaN, as Math.min and Math.max do in JavaScript.
[[nodiscard]] double smaller(double left, double right);
[[nodiscard]] double larger(double left, double right);

}  // namespace bombowa::engine
