#include "views/live.h"

#include <algorithm>

#include "sheet/display.h"

namespace bombowa::view {
namespace {

using ruleset::Index;

PoolView poolViewOf(const engine::Sheet& sheet, const engine::Pool& pool) {
  return {.key = pool.key,
          .label = pool.label,
          .value = pool.value,
          .max = pool.max,
          .temp = pool.temp,
          .allowsTemp = pool.allowsTemp,
          .text = poolText(pool).english(),
          .unit = unlessEmpty(poolUnit(sheet.rules(), pool)),
          .list = pool.declared ? std::nullopt : std::optional{sheet.rules().lists[pool.list].id}};
}

WoundTrackView woundTrackOf(const ruleset::Track& declared, const engine::Track& track) {
  const ruleset::Wounds& rules = *declared.wounds;
  std::vector<ruleset::WoundKind> ladder(rules.kinds.begin(), rules.kinds.end());
  std::ranges::sort(ladder, {}, &ruleset::WoundKind::severity);
  const auto markOf = [&](Index at) {
    const auto rank = std::ranges::find(ladder, rules.kinds[at].severity, &ruleset::WoundKind::severity);
    return WoundBoxView::Mark{namesOf(rules.kinds[at]), rank - ladder.begin()};
  };
  const auto boxOf = [&](Index at) {
    const auto mark = track.marks.boxes[at].transform(markOf);
    if (track.levels.empty()) return WoundBoxView{.label = std::to_string(at + 1), .mark = mark};
    return WoundBoxView{.label = track.levels[at].label, .penalty = track.levels[at].penalty, .mark = mark};
  };
  return {.named = namesOf(declared),
          .boxes = eachIndex(track.marks.boxes.size(), boxOf),
          .marked = track.marks.marked(),
          .overflow = track.marks.overflow,
          .penalty = track.penalty,
          .kinds = each(ladder, namesOf),
          .indexed = rules.indexed};
}

}  // namespace

LiveView liveViewOf(const engine::Sheet& sheet) {
  const ruleset::Live& rules = sheet.rules().live;
  const auto& tracks = sheet.tracks();
  const auto isShownPlain = [&](Index at) {
    const bool awaitsAMove = rules.tracks[at].showWhenSet && tracks[at].value == tracks[at].start;
    return !rules.tracks[at].wounds && !tracks[at].hidden && !awaitsAMove;
  };
  LiveView view;
  view.pools = each(sheet.pools(), [&](const engine::Pool& pool) { return poolViewOf(sheet, pool); });
  view.tracks = eachWhere(tracks.size(), isShownPlain, [&](Index at) {
    return TrackView{
        .named = namesOf(rules.tracks[at]), .value = tracks[at].value, .min = tracks[at].min, .max = tracks[at].max};
  });
  for (Index at = 0; at < tracks.size(); ++at) {
    if (rules.tracks[at].wounds) view.woundTracks.push_back(woundTrackOf(rules.tracks[at], tracks[at]));
  }
  for (Index at = 0; at < rules.states.size(); ++at) {
    if (!sheet.state(at)) continue;
    const Choice& held = rules.states[at].values[*sheet.state(at)];
    view.states.push_back({.named = namesOf(rules.states[at]),
                           .value = held.value,
                           .text = held.label,
                           .values = rules.states[at].values});
  }
  view.conditions = eachIndex(rules.conditions.size(), [&](Index at) {
    return ConditionView{.named = namesOf(rules.conditions[at]),
                         .on = sheet.hasCondition(at),
                         .pickable = rules.conditions[at].pickable};
  });
  for (Index at = 0; at < rules.text.size(); ++at) {
    const ruleset::LiveText& note = rules.text[at];
    if (!sheet.hides(note.hideWhen)) view.notes.push_back({namesOf(note), std::string(sheet.note(at)), note.maxLength});
  }
  return view;
}

}  // namespace bombowa::view
