#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "random/random.h"

namespace bombowa::engine {

/// The source of die rolls. A game uses its seeded generator, and a test may supply fixed faces.
class DiceSource {
 public:
  DiceSource() = default;
  DiceSource(const DiceSource&) = delete;
  DiceSource& operator=(const DiceSource&) = delete;
  DiceSource(DiceSource&&) = delete;
  DiceSource& operator=(DiceSource&&) = delete;
  virtual ~DiceSource() = default;

  /// Returns a face from 1 to `sides`.
  virtual int throwDie(int sides) = 0;
};

class SeededDice final : public DiceSource {
 public:
  explicit SeededDice(Random& random) : random_(&random) {}
  int throwDie(int sides) override { return random_->between(1, sides); }

 private:
  Random* random_;
};

/// What happened to a die in a roll. One die may have several marks. An `exploded` die caused another to be thrown, and
/// that one is `added`. A die that `cancels` takes a success away, and a `cancelled` die lost its successes.
enum class DieMark : std::uint8_t {
  Kept,
  Dropped,
  Subtracted,
  Hit,
  Doubled,
  Exact,
  Cancels,
  Cancelled,
  Exploded,  ///< This die caused another to be thrown.
  Added,     ///< This die was thrown because another exploded.
  Rethrown,
  Dark,
  Opposing,
  Leads,  ///< The higher of two duality dice.
  Plot,   ///< The plot die, which is not one of the check's own dice.
  Hunger,
  Paired,
  Bane,
};

/// One die of a rolled check.
struct ThrownDie {
  int face = 1, sides = 2;
  std::vector<DieMark> marks{};
  std::vector<int> earlierFaces{};     ///< The faces that the die showed before it was thrown again.
  std::optional<int> worth{};          ///< The face's value, if the ruleset gives faces values of their own.
  std::string label{};                 ///< The ruleset's name for this die or its group. Empty if it has none.
  std::vector<std::string> symbols{};  ///< The labels of the symbols on the face of a symbol die.
};

}  // namespace bombowa::engine
