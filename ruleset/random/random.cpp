#include "random/random.h"

namespace bombowa {

std::uint64_t Random::next() {
  state_ += 0x9E3779B97F4A7C15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
  return mixed ^ (mixed >> 31U);
}

// Taking 64 bits modulo a 32-bit count favours no result by more than one part in four billion.
std::uint32_t Random::below(std::uint32_t count) { return static_cast<std::uint32_t>(next() % count); }

int Random::between(int low, int high) {
  const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(next() % count));
}

double Random::fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

}  // namespace bombowa
