#include "sheet/live_values.h"

#include <algorithm>

#include "sheet/held_items.h"
#include "sheet/indexed_build.h"

namespace bombowa::engine {
namespace {

template <class Content>
void storeUnless(bool atStart, ById<Content>& entries, const std::string& id, Content content) {
  if (atStart) {
    entries.erase(id);
  } else {
    entries.insert_or_assign(id, std::move(content));
  }
}

void resolveTrack(const ruleset::Track& rules, const LiveState& stored, Track& track) {
  if (!rules.wounds) {
    if (const double* value = lookUp(stored.tracks, rules.id)) track.value = std::clamp(*value, track.min, track.max);
  } else if (const StoredWounds* wounds = lookUp(stored.wounds, rules.id)) {
    track.marks = fittedMarks(*rules.wounds, *wounds, track.marks.boxes.size());
    track.value = track.marks.marked();
    track.penalty = woundPenalty(*rules.wounds, track.levels, track.marks);
  }
}

}  // namespace

LiveValues resolvedLive(const ruleset::Sheet& rules, LiveValues start, const LiveState& stored) {
  start.items = heldItems(rules, stored.bag);
  for (Pool& pool : start.pools) {
    if (const StoredPool* entry = lookUp(stored.pools, pool.key)) {
      pool.value = std::clamp(entry->value, 0, pool.max);
      pool.temp = pool.allowsTemp ? entry->temp : 0;
    }
  }
  for (Index at = 0; at < rules.live.tracks.size(); ++at) resolveTrack(rules.live.tracks[at], stored, start.tracks[at]);
  for (Index at = 0; at < rules.live.states.size(); ++at) {
    const auto& state = rules.live.states[at];
    const std::string* value = lookUp(stored.states, state.id);
    if (value != nullptr && start.states[at]) start.states[at] = findChoice(state.values, *value).value_or(state.start);
  }
  return start;
}

void storePool(LiveState& live, const Pool& pool) {
  storeUnless(pool.value == pool.start && pool.temp == 0, live.pools, pool.key, {pool.value, pool.temp});
}

void storeTrack(LiveState& live, const ruleset::Track& rules, const Track& track) {
  if (rules.wounds) {
    const bool isClear = track.marks.marked() == 0 && track.marks.overflow == 0;
    storeUnless(isClear, live.wounds, rules.id, storedMarks(*rules.wounds, track.marks));
  } else {
    storeUnless(track.value == track.start, live.tracks, rules.id, track.value);
  }
}

void storeState(LiveState& live, const ruleset::State& rules, Index value) {
  storeUnless(value == rules.start, live.states, rules.id, rules.values[value].value);
}

void storeNote(LiveState& live, const ruleset::LiveText& rules, std::string_view note) {
  storeUnless(note.empty(), live.text, rules.id, std::string(note));
}

void storeCondition(LiveState& live, const ruleset::Condition& rules, bool held) {
  if (!held) {
    std::erase(live.conditions, rules.id);
  } else if (!std::ranges::contains(live.conditions, rules.id)) {
    live.conditions.push_back(rules.id);
  }
}

}  // namespace bombowa::engine
