#include "sheet/arithmetic.h"

#include <cmath>

#include "text/numbers.h"

namespace bombowa::engine {

double rounded(double number, ruleset::Rounding mode) {
  if (mode == ruleset::Rounding::Down) return std::floor(number);
  return mode == ruleset::Rounding::Up ? std::ceil(number) : text::roundHalfUp(number);
}

const ruleset::Step& stepAt(const ruleset::StepTable& table, double input) {
  const ruleset::Step* reached = &table.front();
  for (const auto& step : table) {
    if (step.threshold <= input) reached = &step;
  }
  return *reached;
}

double stepValue(const ruleset::StepTable& table, double input) { return stepAt(table, input).value; }

double smaller(double left, double right) { return std::isnan(left) || left < right ? left : right; }

double larger(double left, double right) { return std::isnan(left) || left > right ? left : right; }

}  // namespace bombowa::engine
