// Pools, tracks and wound penalties.
#include "explain/explain.h"
#include "explain/messages.h"
#include "sheet/display.h"

namespace bombowa::engine {

Explanation Explainer::pool(Index at) const {
  const ruleset::Pool& declared = rules_.live.pools[at];
  Explanation explained{.label = declared.label,
                        .working = working::kHidden,
                        .pointer = pointerOf(isParty_ ? "pools" : "live/pools", at)};
  const Pool* held = sheet_.declaredPool(at);
  if (held == nullptr) return explained;
  explained.working = working::kPoolLeft(std::to_string(held->start));
  explained.parts.push_back(role(term::kMaximum, held->max, declared.max, explained.pointer + "/max"));
  if (declared.startFrom) {
    explained.parts.push_back(role(term::kStart, held->start, *declared.startFrom, explained.pointer + "/startFrom"));
  }
  return explained;
}

Explanation Explainer::trackMaximum(Index at) const {
  const ruleset::Track& declared = rules_.live.tracks[at];
  const double max = sheet_.tracks()[at].max;
  const std::string pointer = pointerOf("live/tracks", at);
  if (!declared.wounds || declared.wounds->boxes) return role(term::kMaximum, max, declared.max, pointer + "/max");
  return {.label = term::kMaximum, .value = max, .working = working::kLevels, .pointer = pointer + "/levels"};
}

Explanation Explainer::penalty(Index at, Explanation explained) const {
  const auto& wounds = rules_.live.tracks[at].wounds;
  const Track& held = sheet_.tracks()[at];
  explained.label = term::kPenalty(explained.label);
  explained.working = working::kUnmarked;
  if (wounds && wounds->boxes) {
    const ruleset::ValueRef counted{
        .kind = ruleset::RefKind::LiveTrack,
        .read = wounds->boxes->byRemaining ? ruleset::TrackRead::Remaining : ruleset::TrackRead::Filled,
        .index = at};
    noteStep(explained, wounds->boxes->penalty, sheet_.read(counted));
    explained.pointer += "/boxes/penalty";
    explained.parts.push_back(part(counted));
  } else if (const auto furthest = held.marks.furthest()) {
    explained.working = working::kLevelPenalty(held.levels[*furthest].label);
    explained.pointer += "/levels";
  }
  return explained;
}

Explanation Explainer::track(Index at, ruleset::TrackRead read) const {
  using ruleset::TrackRead;
  const ruleset::Track& declared = rules_.live.tracks[at];
  const Track& held = sheet_.tracks()[at];
  Explanation explained{.label = declared.label, .working = working::kHidden, .pointer = pointerOf("live/tracks", at)};
  if (held.hidden) return explained;
  if (read == TrackRead::Penalty) return penalty(at, std::move(explained));

  if (read == TrackRead::Value || (read == TrackRead::Filled && declared.wounds)) {
    explained.working = declared.wounds ? working::kMarks : working::kInPlay;
    explained.parts.push_back(trackMaximum(at));
    if (declared.startFrom) {
      explained.parts.push_back(role(term::kStart, held.start, *declared.startFrom, explained.pointer + "/startFrom"));
    }
    return explained;
  }
  explained.parts.push_back(part({.kind = ruleset::RefKind::LiveTrack, .index = at}));
  if (read == TrackRead::Filled) {
    explained.label = term::kFilled(explained.label);
    explained.working = working::kAboveMin(shownText(held.min));
  } else {
    explained.label = term::kRemaining(explained.label);
    explained.working = working::kBelowMax;
    explained.parts.push_back(trackMaximum(at));
  }
  return explained;
}

}  // namespace bombowa::engine
