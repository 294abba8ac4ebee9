#pragma once

#include <optional>

#include "read/refs.h"

namespace bombowa::ruleset {

/// The keys of `resolution`, as they are or as an override's `set` leaves them.
struct ResolutionKeys {
  Node base;
  std::optional<Node> set;

  [[nodiscard]] Node operator[](std::string_view key) const {
    if (!set || (*set)[key].absent()) return base[key];
    return ((*set)[key].json().isNull() ? (*set)[key].removed() : (*set)[key]).replacing(base[key]);
  }
};

/// Reads the keys of the resolution's kind into `dice`, which must not move in memory afterwards.
void readDice(Scope& scope, Dice& dice, const ResolutionKeys& keys);
/// Reads duality, the plot die, natural totals and tier shifts, once the dice themselves are read.
void readSumOptions(Context& context, DiceSum& dice, const ResolutionKeys& keys);
/// Reads pairs, hunger, groups and pushing, once the die, the pool's size and the target are read.
void readPoolOptions(Context& context, DicePool& dice, const ResolutionKeys& keys);
void readSymbolPool(Context& context, SymbolPool& dice, const ResolutionKeys& keys);
[[nodiscard]] Reroll readReroll(Context& context, const Node& node, const Dice& dice, const ResolutionKeys& keys);

[[nodiscard]] Outcomes readOutcomes(Context& context, const Dice& dice, const ResolutionKeys& keys);

[[nodiscard]] std::vector<LadderStep> readLadder(Context& context, const Node& ladder, const Dice& dice,
                                                 const ResolutionKeys& keys);

/// Reads the base resolution and its overrides, and checks that the dice suit the character sheet.
void readResolution(Scope& scope, Ruleset& rules, const Node& root);

/// Checks that the dice have the rules that a row's or an entry's `check` changes.
void checkPoolEffect(Context& context, const Node& check, const Dice& dice, const Node& resolution);
void checkUntrainedSuitsDice(const Scope& scope, const Node& sheet, const Node& resolution);
void checkListsSuitDice(const Scope& scope, const Node& lists, const Node& resolution);

}  // namespace bombowa::ruleset
