#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "random/random.h"

namespace bombowa::engine {

/// Where faces come from. A game throws with its seeded generator, and a test may script them.
class DiceSource {
 public:
  DiceSource() = default;
  DiceSource(const DiceSource&) = delete;
  DiceSource& operator=(const DiceSource&) = delete;
  DiceSource(DiceSource&&) = delete;
  DiceSource& operator=(DiceSource&&) = delete;
  virtual ~DiceSource() = default;

  /// From 1 to `sides`.
  virtual int throwDie(int sides) = 0;
};

class SeededDice final : public DiceSource {
 public:
  explicit SeededDice(Random& random) : random_(&random) {}
  int throwDie(int sides) override { return random_->between(1, sides); }

 private:
  Random* random_;
};

/// What became of a die. One die may have several marks.
enum class DieMark : std::uint8_t {
  Kept,
  Dropped,
  Subtracted,
  Hit,
  Doubled,
  Exact,
  Cancels,
  Cancelled,
  Exploded,  ///< It brought another die.
  Added,     ///< Another die brought it.
  Rethrown,
  Dark,
  Opposing,
};

/// A die as a roll card shows it.
struct ThrownDie {
  int face = 1, sides = 2;
  std::vector<DieMark> marks{};
  std::vector<int> earlierFaces{};     ///< What it showed before each re-throw.
  std::optional<int> worth{};          ///< Where the ruleset gives faces a worth of their own.
  std::string label{};                 ///< Of a symbol die, or of the dark dice.
  std::vector<std::string> symbols{};  ///< Their labels.
};

}  // namespace bombowa::engine
