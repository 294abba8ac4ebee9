#pragma once

#include <string>
#include <vector>

#include "state/bag.h"
#include "state/build.h"

namespace bombowa::engine {

/// No stored count goes past this, and no pool's maximum.
inline constexpr int kMaxLiveNumber = 1'000'000;
inline constexpr int kMaxWoundBoxes = 64;

struct StoredPool {
  int value = 0, temp = 0;
  bool operator==(const StoredPool&) const = default;
};

struct StoredWounds {
  std::vector<std::string> marks;  ///< Kind ids; "" is a clear box.
  int overflow = 0;
  bool operator==(const StoredWounds&) const = default;
};

/// What changes in play, as Marinara stores it: by id, and only where it differs from the start. Entries that the
/// ruleset hides or no longer declares are kept, so that they count again when it does.
struct LiveState {
  ById<StoredPool> pools;
  ById<double> tracks;
  ById<StoredWounds> wounds;
  ById<std::string> text;
  std::vector<std::string> conditions;  ///< In the order turned on.
  ById<std::string> states;
  Bag bag;  ///< Marinara keeps it apart, so it is not in the JSON of a live state.
  bool operator==(const LiveState&) const = default;
};

}  // namespace bombowa::engine
