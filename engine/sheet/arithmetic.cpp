#include "sheet/arithmetic.h"

#include <cmath>

#include "text/numbers.h"

namespace bombowa::engine {

double rounded(double number, ruleset::Rounding mode) {
  if (mode == ruleset::Rounding::Down) return std::floor(number);
  return mode == ruleset::Rounding::Up ? std::ceil(number) : text::roundHalfUp(number);
}

double stepValue(const ruleset::StepTable& table, double input) {
  double value = table.front().value;
  for (const auto& step : table) {
    if (step.threshold <= input) value = step.value;
  }
  return value;
}

double smaller(double left, double right) { return std::isnan(left) || left < right ? left : right; }

double larger(double left, double right) { return std::isnan(left) || left > right ? left : right; }

}  // namespace bombowa::engine
