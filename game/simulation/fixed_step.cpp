#include "simulation/fixed_step.h"

#include <algorithm>

#include "simulation/tuning.h"

namespace bombowa::game {

int FixedStep::advance(double seconds) {
  if (seconds > 0) ticksOwed_ += std::min(seconds, kLongestFrameSeconds) * kTicksPerSecond;
  const int due = static_cast<int>(ticksOwed_);
  ticksOwed_ -= due;
  return due;
}

}  // namespace bombowa::game
