#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "model/live.h"
#include "state/live_state.h"

namespace bombowa::engine {

/// The marks on one wound track.
struct Marks {
  std::vector<std::optional<Index>> boxes;  ///< The kind of wound in each level or box, or nullopt if it is clear.
  int overflow = 0;
  bool operator==(const Marks&) const = default;

  [[nodiscard]] int length() const { return static_cast<int>(boxes.size()); }
  [[nodiscard]] int marked() const;
  /// The marked box furthest down the track, counted from 0.
  [[nodiscard]] std::optional<std::size_t> furthest() const;
};

/// Fits stored marks to a track of that length. Those that do not fit count as overflow.
[[nodiscard]] Marks fittedMarks(const ruleset::Wounds& rules, const StoredWounds& stored, std::size_t length);
[[nodiscard]] StoredWounds storedMarks(const ruleset::Wounds& rules, const Marks& marks);

struct Blow {
  Index kind = 0;
  int amount = 1;
  int firstBox = 1;  ///< The box where marking starts, counted from 1. Only an indexed track uses it.
};

/// Returns the marks after a blow, or nullopt if the track has no room and refuses it.
[[nodiscard]] std::optional<Marks> marked(const ruleset::Wounds& rules, Marks marks, Blow blow);
/// Returns the marks after healing, which takes overflow first and then the lightest marks, only of `kind` if given.
[[nodiscard]] Marks healed(const ruleset::Wounds& rules, Marks marks, int amount, std::optional<Index> kind);

/// The penalty for these marks. `levels` are the character's own, and empty on a track of numbered boxes.
[[nodiscard]] int woundPenalty(const ruleset::Wounds& rules, std::span<const ruleset::WoundLevel> levels,
                               const Marks& marks);

}  // namespace bombowa::engine
