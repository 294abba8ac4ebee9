#include "random/random.h"

#include <doctest/doctest.h>

#include <array>
#include <climits>

using bombowa::Random;

TEST_CASE("the generator is SplitMix64, and goes on from a stored state") {
  Random random(0);
  CHECK(random.next() == 0xE220A8397B1DCDAFU);
  CHECK(Random(random.state()).next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("a die shows each face about as often") {
  Random random(7);
  std::array<int, 6> shown{};
  for (int roll = 0; roll < 6000; ++roll) ++shown.at(static_cast<std::size_t>(random.between(1, 6) - 1));
  for (const int count : shown) CHECK(count == doctest::Approx(1000).epsilon(0.1));
  CHECK(random.between(INT_MAX, INT_MAX) == INT_MAX);
}
