#pragma once

#include <cstdint>
#include <string_view>

#include "text/translation.h"

namespace bombowa::scoreboard {

/// What a command says, apart from why it failed.
enum class Note : std::uint8_t {
  Objectives,
  NoObjectives,
  ObjectiveAdded,
  ObjectiveRemoved,
  SlotSet,
  SlotCleared,
  ObjectiveModified,
  Holders,
  NoHolders,
  Scores,
  NoScores,
  Score,
  ScoreChanged,
  ScoresChanged,
  ScoreReset,
  ScoresReset,
  HolderReset,
  HoldersReset,
  Enabled,
  EnabledForMany,
  TestPassed,
  ConditionHolds,
  Found,
  Tagged,
  TaggedMany,
  Untagged,
  UntaggedMany,
  Tags,
  NoTags,
  Teams,
  NoTeams,
  Members,
  NoMembers,
  TeamAdded,
  TeamRemoved,
  TeamEmptied,
  Joined,
  JoinedMany,
  Left,
  LeftMany,
  OptionSet,
  FunctionRun,
  Summoned,
  Killed,
  KilledMany,
  Vanished,
  VanishedMany,
  Revealed,
  RevealedMany,
  Recorded,
  RecordedForMany,
  Usage,
  Branches,
  LinesLeftOut,
  AtColumn,
};

/// With "{0}" and so on for the arguments.
[[nodiscard]] std::string_view wordingOf(Note note, const text::Translation& translated);

}  // namespace bombowa::scoreboard
