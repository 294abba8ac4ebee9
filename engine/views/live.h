// The part of a sheet that changes in play.
#pragma once

#include "sheet/sheet.h"
#include "views/vocabulary.h"

namespace bombowa::view {

using Choice = ruleset::Choice;

struct PoolView {
  /// The name that identifies the pool in a tag, whatever its label.
  std::string key;
  std::string label;
  int value = 0, max = 0, temp = 0;
  bool allowsTemp = false;
  /// The pool formatted for display: `6/10`, or `6/10 +2 temp`.
  std::string text;
  /// The unit that the pool counts, if the ruleset names one. It is singular when `max` is 1.
  Omitted<std::string> unit;
  /// If the pool belongs to a list row, the id of that list.
  std::optional<std::string> list;
};

struct TrackView {
  Spread<Named> named;
  double value = 0, min = 0, max = 0;
};

struct WoundBoxView {
  struct Mark {
    Spread<Named> named;
    std::ptrdiff_t rank = 0;
  };
  /// The level's label, or the box's number.
  std::string label;
  /// The level's penalty. `null` on a numbered box, where the penalty depends only on the number of marks.
  std::optional<int> penalty;
  /// The kind of wound in the box, or `null` if it is clear. `rank` is 0 for the lightest kind and counts up.
  std::optional<Mark> mark;
};

struct WoundTrackView {
  Spread<Named> named;
  std::vector<WoundBoxView> boxes;
  int marked = 0, overflow = 0;
  /// The penalty that applies now.
  int penalty = 0;
  /// The kinds of wound, lightest first.
  std::vector<Named> kinds;
  /// Whether a mark stays in the box where it was put, instead of being sorted by severity.
  bool indexed = false;
};

struct StateView {
  Spread<Named> named;
  std::string value, text;
  std::vector<Choice> values;
};

struct ConditionView {
  Spread<Named> named;
  bool on = false, pickable = false;
};

struct NoteView {
  Spread<Named> named;
  std::string text;
  int maxLength = 0;
};

struct LiveView {
  std::vector<PoolView> pools;
  std::vector<TrackView> tracks;
  std::vector<WoundTrackView> woundTracks;
  std::vector<StateView> states;
  std::vector<ConditionView> conditions;
  std::vector<NoteView> notes;
};

[[nodiscard]] LiveView liveViewOf(const engine::Sheet& sheet);

}  // namespace bombowa::view
