// The part of a sheet that changes in play.
#pragma once

#include "sheet/sheet.h"
#include "views/vocabulary.h"

namespace bombowa::view {

using Choice = ruleset::Choice;

struct PoolView {
  /// Names it in a tag, whatever its label.
  std::string key;
  std::string label;
  int value = 0, max = 0, temp = 0;
  bool allowsTemp = false;
  /// `6/10`, or `6/10 +2 temp`.
  std::string text;
  /// What it counts, where the ruleset has a word for that: singular when `max` is 1.
  Omitted<std::string> unit;
  /// The id of the list whose row it is.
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
  /// `null` on a numbered box, where only the count matters.
  std::optional<int> penalty;
  /// `rank` counts up from 0, the lightest kind.
  std::optional<Mark> mark;
};

struct WoundTrackView {
  Spread<Named> named;
  std::vector<WoundBoxView> boxes;
  int marked = 0, overflow = 0;
  /// In force now.
  int penalty = 0;
  /// Lightest first.
  std::vector<Named> kinds;
  /// A mark stays in the box that it was aimed at.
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
