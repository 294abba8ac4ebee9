#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/translation.h"

namespace bombowa::scoreboard {

enum class Problem : std::uint8_t {
  // Syntax
  UnknownCommand,
  UnsupportedSyntax,
  UnknownWord,
  MissingArgument,
  SurplusArgument,
  CommandTooLong,
  BadInteger,
  IntegerTooSmall,
  IntegerTooLarge,
  BadNumber,
  BadRange,
  BackwardsRange,
  BadName,
  BadFunctionId,
  UnknownCriterion,
  UnknownEntityType,
  UnknownSelector,
  UnknownSelectorKey,
  RepeatedSelectorKey,
  SelectorKeyOnSelf,
  ExpectedSymbol,
  ExpectedSelector,
  NegativeBound,
  SeveralNotAllowed,
  PlayersOnly,
  BadJson,
  TextTooDeep,
  BadText,
  OddSpace,
  // Function files
  LeadingSlash,
  MacroLine,
  DanglingBackslash,
  FileTooLong,
  NotUtf8,
  RepeatedFunction,
  // Running
  UnknownObjective,
  UnknownTeam,
  UnknownFunction,
  FunctionLeftOut,
  ObjectiveExists,
  TeamExists,
  SlotUnchanged,
  SlotEmpty,
  NobodyTracked,
  NoMatch,
  SeveralMatched,
  WildcardNotAllowed,
  NoScore,
  ReadOnly,
  DivisionByZero,
  NotTrigger,
  AlreadyEnabled,
  NotEnabled,
  NotPlayer,
  NotOnline,
  OutOfRange,
  EntityConditionFailed,
  UnsetConditionFailed,
  RangeConditionFailed,
  ComparisonFailed,
  NothingToRun,
  AlreadyTagged,
  TooManyTags,
  NotTagged,
  NoTeams,
  TeamEmpty,
  NoExecutor,
  NotOnTeam,
  OptionUnchanged,
  CannotSummon,
  TooManyCreatures,
  CannotKill,
  EffectUnchanged,
  NoEffect,
  // A caller's options
  BadOptions,
  UnknownOption,
  BadPlayers,
  RepeatedPlayer,
  BadFunctions,
  BadCommandLimit,
  BadSeed,
  // Limits
  TooManyHolders,
  TooManyScores,
  TooMuchText,
  FunctionsTooLarge,
  CommandLimit,
  WorkLimit,
  NestingLimit,
};

struct Failure {
  Problem problem = Problem::UnknownCommand;
  std::vector<std::string> arguments;
  std::uint32_t at = 0;  ///< A byte offset into the command.
  std::string nearest;   ///< What a misspelt name was probably meant to be.
};

[[nodiscard]] std::string_view codeOf(Problem problem);
[[nodiscard]] std::string messageOf(const Failure& failure, const text::Translation& translated = {});
/// From 1, in UTF-16 units.
[[nodiscard]] std::size_t columnOf(const Failure& failure, std::string_view command);

}  // namespace bombowa::scoreboard
