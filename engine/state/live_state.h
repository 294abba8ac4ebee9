#pragma once

#include <string>
#include <vector>

#include "state/bag.h"
#include "state/build.h"

namespace bombowa::engine {

/// The upper limit of every stored count and every pool's maximum.
inline constexpr int kMaxLiveNumber = 1'000'000;
inline constexpr int kMaxWoundBoxes = 64;
/// The highest percentage on a practice meter.
inline constexpr int kMostPractice = 99;

struct StoredPool {
  int value = 0, temp = 0;
  bool operator==(const StoredPool&) const = default;
};

struct StoredWounds {
  std::vector<std::string> marks;  ///< Kind ids; "" is a clear box.
  int overflow = 0;
  bool operator==(const StoredWounds&) const = default;
};

/// The values that change in play, as Marinara stores them: by id, and only if they differ from the start. An entry
/// that the ruleset hides or no longer declares is kept, and counts again if the ruleset brings it back.
struct LiveState {
  ById<StoredPool> pools;
  ById<double> tracks;
  ById<StoredWounds> wounds;
  ById<std::string> text;
  std::vector<std::string> conditions;  ///< The active conditions, in the order in which they were turned on.
  ById<std::string> states;
  ById<int> progress;  ///< The practice meters that are above 0, by skill id.
  Bag bag;             ///< Marinara stores the bag separately, so it is not in a live state's JSON.
  bool operator==(const LiveState&) const = default;
};

}  // namespace bombowa::engine
