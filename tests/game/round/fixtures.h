#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <utility>

#include "game/simulation/moves.h"
#include "health/classic.h"
#include "round/arena.h"
#include "support/rulesets.h"

namespace bombowa::test {

inline engine::Table tableOf(std::string_view ruleset, std::initializer_list<std::string_view> names = {"Player"}) {
  engine::TableOptions options;
  for (const std::string_view name : names) options.characters.push_back({.name = std::string{name}});
  auto table = engine::Table::open(ruleset, options);
  REQUIRE(table.has_value());
  return std::move(*table);
}

inline engine::Table classicTable() { return tableOf(game::classicRuleset()); }

/// One character for each box: the mark's label, or a dot.
inline std::string marksOf(const game::Health& health) {
  std::string marks;
  for (const engine::WoundBox& box : health.boxes()) marks += box.mark.empty() ? "." : box.mark;
  return marks;
}

/// Stands still until a goblin lands a hit.
inline void takeAHit(game::Arena& arena) {
  for (int tick = 0; play(arena, 1) == 0; ++tick) REQUIRE(tick < 1000);
}

/// Stands still until the round is over.
inline int hitsToEnd(game::Arena& arena) {
  int hits = 0;
  for (; !arena.simulation().over(); ++hits) takeAHit(arena);
  return hits;
}

}  // namespace bombowa::test
