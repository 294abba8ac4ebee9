#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/failure.h"
#include "model/ruleset.h"
#include "state/bag.h"

namespace bombowa::engine {

/// New counts for one item in a bag, each from 0 to kLargestStack. An omitted count is kept, as far as the quantity
/// allows. An item that is new to the bag gets a quantity of 1 by default.
struct BagChange {
  std::string item;
  std::optional<int> quantity, equipped, bound;
};

/// Returns the bag after the change. Only counts that grow are checked against limits, so a bag that a ruleset edit
/// left overfull can always be emptied.
[[nodiscard]] Result<Bag> changedBag(const ruleset::Ruleset& rules, const Bag& bag, const BagChange& change);

/// Returns the bag's stack of the item. Its quantity is 0 if the bag has none.
[[nodiscard]] Stack stackOf(const Bag& bag, std::string_view item);
/// For each of the ruleset's slots, how much of it the equipped items take.
[[nodiscard]] std::vector<double> slotsTaken(const ruleset::Ruleset& rules, const Bag& bag);

}  // namespace bombowa::engine
