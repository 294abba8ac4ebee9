#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "random/random.h"
#include "simulation/geometry.h"

namespace bombowa::game {

/// A running hash that comes out the same on every platform.
class Fingerprint {
 public:
  void addBits(std::uint64_t bits) { value_ = Random{value_ ^ bits}.next(); }

  template <class... Numbers>
  void addNumbers(Numbers... numbers) {
    (addBits(std::bit_cast<std::uint64_t>(static_cast<double>(numbers))), ...);
  }
  void addPoint(Vec2 point) { addNumbers(point.x, point.y); }
  void addText(std::string_view text) {
    for (const char byte : text) addBits(static_cast<unsigned char>(byte));
    addNumbers(text.size());
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace bombowa::game
