#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scoreboard/model/records.h"
#include "scoreboard/values/arithmetic.h"

namespace bombowa::scoreboard {

struct Selector {
  enum class Among : std::uint8_t { Players, Living, Self };
  enum class Order : std::uint8_t { Arbitrary, Nearest, Furthest, Random };

  /// For a team or a tag, an empty value stands for having none.
  struct Word {
    std::string value;  ///< With its accents composed.
    bool negated = false;
  };

  struct ScoreRange {
    ObjectiveName objective;
    Range range;
  };

  Among among = Among::Players;
  std::vector<Word> teams, tags, names, types;
  std::vector<ScoreRange> scores;
  std::optional<Range> level;
  std::optional<double> x, y, z;
  double minDistance = 0;
  double maxDistance = std::numeric_limits<double>::infinity();
  Order order = Order::Arbitrary;
  std::uint32_t limit = 0;  ///< The most entities to select. 0 means no limit.
  bool prefersExecutor = false;

  [[nodiscard]] bool matchesOneAtMost() const { return among == Among::Self || limit == 1; }
  [[nodiscard]] bool readsHolder() const { return !teams.empty() || !tags.empty() || !scores.empty(); }
};

/// Whom a command is about: a selector, `*`, or a name.
struct Targets {
  HolderName name;  ///< As typed, whichever of the three it is.
  std::shared_ptr<const Selector> selector;
  bool everyone = false;
};

}  // namespace bombowa::scoreboard
