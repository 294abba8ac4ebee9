#include "scoreboard/run/notes.h"

namespace bombowa::scoreboard {
namespace {

std::string_view englishOf(Note note) {
  using enum Note;
  switch (note) {
    case Objectives: return "Objectives ({0}): {1}";
    case NoObjectives: return "There are no objectives.";
    case ObjectiveAdded: return "Added the objective {0}.";
    case ObjectiveRemoved: return "Removed the objective {0}.";
    case SlotSet: return "The slot {0} now shows {1}.";
    case SlotCleared: return "The slot {0} is now empty.";
    case ObjectiveModified: return "The objective {0} is now shown as {1}.";
    case Holders: return "Tracked holders ({0}): {1}";
    case NoHolders: return "No holder is tracked.";
    case Scores: return "Scores of {2} ({0}): {1}";
    case NoScores: return "{2} has no scores.";
    case Score: return "{0} has {2} in {1}.";
    case ScoreChanged: return "{0} now has {2} in {1}.";
    case ScoresChanged: return "Changed {1} for {0} holders.";
    case ScoreReset: return "{0} now has no score in {1}.";
    case ScoresReset: return "{0} holders now have no score in {1}.";
    case HolderReset: return "{0} now has no scores.";
    case HoldersReset: return "{0} holders now have no scores.";
    case Enabled: return "{0} may now use the trigger {1}.";
    case EnabledForMany: return "{0} more holders may now use the trigger {1}.";
    case TestPassed: return "In range in {1}: {0} of {2}.";
    case ConditionHolds: return "The condition on {0} holds.";
    case Found: return "Found ({0}): {1}";
    case Tagged: return "{0} now has the tag {1}.";
    case TaggedMany: return "{0} more entities now have the tag {1}.";
    case Untagged: return "{0} no longer has the tag {1}.";
    case UntaggedMany: return "{0} entities no longer have the tag {1}.";
    case Tags: return "Tags of {2} ({0}): {1}";
    case NoTags: return "{2} has no tags.";
    case Teams: return "Teams ({0}): {1}";
    case NoTeams: return "There are no teams.";
    case Members: return "Members of {2} ({0}): {1}";
    case NoMembers: return "The team {2} has no members.";
    case TeamAdded: return "Added the team {0}.";
    case TeamRemoved: return "Removed the team {0}.";
    case TeamEmptied: return "Emptied the team {0}, which had {1}.";
    case Joined: return "{0} is now on the team {1}.";
    case JoinedMany: return "{0} holders are now on the team {1}.";
    case Left: return "{0} is now on no team.";
    case LeftMany: return "{0} holders are now on no team.";
    case OptionSet: return "For the team {0}, {1} is now {2}.";
    case FunctionRun: return "Called {0}.";
    case Summoned: return "Summoned {0} ({1}).";
    case Killed: return "Killed {0}.";
    case KilledMany: return "Killed {0} entities.";
    case Vanished: return "{0} is now invisible.";
    case VanishedMany: return "{0} entities are now invisible.";
    case Revealed: return "{0} is visible again.";
    case RevealedMany: return "{0} entities are visible again.";
    case Recorded: return "Recorded {2} of {1} for {0}.";
    case RecordedForMany: return "Recorded {2} of {1} for {0} players.";
    case Usage: return "{0}: {1}";
    case Branches: return "{0} {1} ...: Type help {0} for its forms.";
    case LinesLeftOut: return "Lines of output left out: {0}.";
    case AtColumn: return "Column {0}: {1}";
  }
  return {};
}

}  // namespace

std::string_view wordingOf(Note note, const text::Translation& translated) { return translated(englishOf(note)); }

}  // namespace bombowa::scoreboard
