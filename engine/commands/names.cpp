#include "commands/names.h"

#include <algorithm>

#include "commands/loose_pools.h"
#include "commands/messages.h"

namespace bombowa::engine {

Attempt<Index> findPool(const Sheet& sheet, std::string_view name) {
  const auto& pools = sheet.pools();
  const auto placeOf = [&](auto pool) { return static_cast<Index>(pool - pools.begin()); };
  if (const auto exact = std::ranges::find(pools, name, &Pool::key); exact != pools.end()) return placeOf(exact);

  const std::string wanted = text::comparableName(name);
  const auto answers = [&](const Pool& pool) {
    return pool.key == wanted || text::comparableName(pool.label) == wanted;
  };
  const auto first = std::ranges::find_if(pools, answers);
  if (first == pools.end()) {
    const auto isMeant = [&](const Pool& pool) { return pool.declared && looselyNames(name, pool); };
    const auto meant = std::ranges::find_if(pools, isMeant);
    if (meant == pools.end()) return refuse(reason::kUnknownPool);
    if (std::any_of(meant + 1, pools.end(), isMeant)) return refuse(reason::kAmbiguousPool);
    return placeOf(meant);
  }
  if (!first->declared && std::any_of(first + 1, pools.end(), answers)) return refuse(reason::kAmbiguousPool);
  return placeOf(first);
}

std::optional<Index> findTrack(const Sheet& sheet, std::string_view name) {
  return findNamed(sheet.rules().live.tracks, name, [&](Index at) { return !sheet.tracks()[at].hidden; });
}

std::optional<Index> findState(const Sheet& sheet, std::string_view name) {
  return findNamed(sheet.rules().live.states, name, [&](Index at) { return sheet.state(at).has_value(); });
}

std::optional<Index> findStateValue(const ruleset::State& state, std::string_view name) {
  for (Index at = 0; at < state.values.size(); ++at) {
    if (text::sameName(state.values[at].value, name) || text::sameName(state.values[at].label, name)) return at;
  }
  return std::nullopt;
}

}  // namespace bombowa::engine
