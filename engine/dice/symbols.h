#pragma once

#include <span>
#include <vector>

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// A `symbol-pool` check, ready to roll. The dice show symbols, which are counted and cancel each other.
struct SymbolPlan {
  const ruleset::SymbolPool* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  std::vector<ruleset::Index> dice{};  ///< In throwing order: the roller's own, then the opposing ones.
  std::size_t ownDice = 0;

  bool operator==(const SymbolPlan&) const = default;
};

/// The facts about some faces that decide the result. Tallies of separate dice can be added.
struct SymbolTally {
  int lead = 0;  ///< The count of the success symbol minus the count of the one that cancels it.
  bool showsCriticalSuccess = false, showsCriticalFailure = false;
};

[[nodiscard]] SymbolTally tallyOf(const ruleset::SymbolPool& rules, std::span<const ruleset::Index> shown);
[[nodiscard]] Verdict judge(const SymbolPlan& plan, SymbolTally tally);
[[nodiscard]] Roll roll(const SymbolPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
