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
  std::vector<std::optional<Index>> boxes;  ///< One for each level or box: the kind on it, or nothing when clear.
  int overflow = 0;
  bool operator==(const Marks&) const = default;

  [[nodiscard]] int length() const { return static_cast<int>(boxes.size()); }
  [[nodiscard]] int marked() const;
  /// The marked box furthest down the track, counted from 0.
  [[nodiscard]] std::optional<std::size_t> furthest() const;
};

/// Stored marks on a track of that length. Those that do not fit count as overflow.
[[nodiscard]] Marks fittedMarks(const ruleset::Wounds& rules, const StoredWounds& stored, std::size_t length);
[[nodiscard]] StoredWounds storedMarks(const ruleset::Wounds& rules, const Marks& marks);

struct Blow {
  Index kind = 0;
  int amount = 1;
  int firstBox = 1;  ///< Counted from 1. Only an indexed track heeds it.
};

/// Nothing when the track has no room and refuses the blow.
[[nodiscard]] std::optional<Marks> marked(const ruleset::Wounds& rules, Marks marks, Blow blow);
/// Overflow goes first, then the lightest marks; only those of `kind`, when it is given.
[[nodiscard]] Marks healed(const ruleset::Wounds& rules, Marks marks, int amount, std::optional<Index> kind);

/// `levels` are the character's own, and empty on a track of numbered boxes.
[[nodiscard]] int woundPenalty(const ruleset::Wounds& rules, std::span<const ruleset::WoundLevel> levels,
                               const Marks& marks);

}  // namespace bombowa::engine
