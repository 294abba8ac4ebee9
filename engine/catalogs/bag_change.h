#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/failure.h"
#include "model/ruleset.h"
#include "state/bag.h"

namespace bombowa::engine {

/// The counts that one item is to have, each from 0 to kLargestStack. One that is left out stays as it is, as far as
/// the quantity allows; an item that is new to the bag comes as one.
struct BagChange {
  std::string item;
  std::optional<int> quantity, equipped, bound;
};

/// Only what grows is checked, so a bag that an edit of the ruleset has left overfull can always be put right.
[[nodiscard]] Result<Bag> changedBag(const ruleset::Ruleset& rules, const Bag& bag, const BagChange& change);

/// With a quantity of 0 when the bag has none.
[[nodiscard]] Stack stackOf(const Bag& bag, std::string_view item);
/// For each of the ruleset's slots, how much of it the equipped items take.
[[nodiscard]] std::vector<double> slotsTaken(const ruleset::Ruleset& rules, const Bag& bag);

}  // namespace bombowa::engine
