#include "scoreboard/failure.h"

#include <algorithm>
#include <array>
#include <utility>

#include "text/utf8.h"
#include "text/wording.h"

namespace bombowa::scoreboard {
namespace {

struct Wording {
  Problem problem;
  std::string_view code;
  std::string_view english;
};

using enum Problem;

constexpr std::array kWordings{
    Wording{UnknownCommand, "unknown-command", "There is no command \"{0}\". Type help for a list."},
    Wording{UnsupportedSyntax, "unsupported", "\"{0}\" is a part of Minecraft that this scoreboard does not have."},
    Wording{UnknownWord, "unknown-word", "Expected {1}, but found \"{0}\"."},
    Wording{MissingArgument, "missing-argument", "The command ends too soon: expected {1}."},
    Wording{SurplusArgument, "surplus-argument", "Nothing more was expected here, but found \"{0}\"."},
    Wording{CommandTooLong, "command-too-long", "A command can be at most {1} bytes long."},
    Wording{BadInteger, "bad-integer", "Expected a whole number from -2147483648 to 2147483647, but found \"{0}\"."},
    Wording{IntegerTooSmall, "integer-too-small", "The number must be at least {1}, but is {0}."},
    Wording{IntegerTooLarge, "integer-too-large", "The number must be at most {1}, but is {0}."},
    Wording{BadNumber, "bad-number", "Expected a number, but found \"{0}\"."},
    Wording{BadRange, "bad-range", "Expected a range such as 5, 1.., ..5 or 1..5, but found \"{0}\"."},
    Wording{BackwardsRange, "backwards-range", "The range {0} has its minimum above its maximum."},
    Wording{BadName, "bad-name", "This command takes names of A-Z, a-z, 0-9 and _ . + - only, not \"{0}\"."},
    Wording{BadFunctionId, "bad-function-id",
            "\"{0}\" is not a function id: write namespace:folder/name, with a-z, 0-9 and _ . - only."},
    Wording{UnknownCriterion, "unknown-criterion", "There is no criterion \"{0}\"."},
    Wording{UnknownEntityType, "unknown-entity-type", "There is no entity type \"{0}\"."},
    Wording{UnknownSelector, "unknown-selector", "Expected @p, @r, @a, @e, @n or @s, but found \"{0}\"."},
    Wording{UnknownSelectorKey, "unknown-selector-key", "A selector has no key \"{0}\"."},
    Wording{RepeatedSelectorKey, "repeated-selector-key", "\"{0}\" is already settled by an earlier key."},
    Wording{SelectorKeyOnSelf, "selector-key-on-self", "@s is one entity, so it takes no \"{0}\"."},
    Wording{ExpectedSymbol, "expected-symbol", "The selector needs {1} here."},
    Wording{ExpectedSelector, "expected-selector", "Expected a selector, but found \"{0}\"."},
    Wording{NegativeBound, "negative-distance", "A distance cannot be negative, as {0} is."},
    Wording{SeveralNotAllowed, "several-not-allowed", "One holder is needed, but {0} could match more. Add limit=1."},
    Wording{PlayersOnly, "players-only", "Only players will do, but {0} could match others. Use @a or type=player."},
    Wording{BadJson, "bad-json", "The text stops being JSON at \"{0}\". Plain words go in double quotes."},
    Wording{TextTooDeep, "bad-json", "Text can be nested at most {1} levels deep."},
    Wording{BadText, "bad-text",
            "{0} is not text. Use a string, a list that is not empty, or an object with \"text\", \"selector\" or "
            "\"score\" (with \"name\" and \"objective\")."},
    Wording{OddSpace, "odd-space", "This is a no-break or invisible space. Type a plain one in its place."},

    Wording{LeadingSlash, "leading-slash", "In a function, drop the slash before a command. A comment starts with #."},
    Wording{MacroLine, "macro-line", "A line that starts with $ is a macro, which this scoreboard does not have."},
    Wording{DanglingBackslash, "dangling-backslash", "The last line ends in \\, but no line follows to join it to."},
    Wording{FileTooLong, "file-too-long", "A function can be at most {1} bytes long."},
    Wording{NotUtf8, "not-utf8", "The file has zero bytes in it, as UTF-16 does. Save it as UTF-8."},
    Wording{RepeatedFunction, "repeated-function", "\"{0}\" is a second text for the function {1}."},

    Wording{UnknownObjective, "unknown-objective", "There is no objective \"{0}\"."},
    Wording{UnknownTeam, "unknown-team", "There is no team \"{0}\"."},
    Wording{UnknownFunction, "unknown-function", "There is no function \"{0}\"."},
    Wording{FunctionLeftOut, "unknown-function", "The function \"{0}\" was left out for an error on its line {1}."},
    Wording{ObjectiveExists, "objective-exists", "The objective \"{0}\" already exists."},
    Wording{TeamExists, "team-exists", "The team \"{0}\" already exists."},
    Wording{SlotUnchanged, "slot-unchanged", "The slot {0} already shows {1}."},
    Wording{SlotEmpty, "slot-empty", "The slot {0} is already empty."},
    Wording{NobodyTracked, "nobody-tracked", "* stands for nobody, since no holder is tracked."},
    Wording{NoMatch, "no-match", "No entity matches {0}."},
    Wording{SeveralMatched, "several-matched", "A score in text needs one holder, but {0} matches {1}."},
    Wording{WildcardNotAllowed, "wildcard-not-allowed", "One holder is needed here, so * will not do."},
    Wording{NoScore, "no-score", "{0} has no score in {1}."},
    Wording{ReadOnly, "read-only", "The objective {0} is read-only: only the game writes {1}."},
    Wording{DivisionByZero, "division-by-zero", "Cannot divide by zero, which is the score of {0} in {1}."},
    Wording{NotTrigger, "not-trigger", "The objective {0} is not a trigger."},
    Wording{AlreadyEnabled, "already-enabled", "The trigger {0} is already enabled for {1}."},
    Wording{NotEnabled, "not-enabled", "The trigger {0} is not enabled for {1}."},
    Wording{NotPlayer, "not-player", "Only a player can use the trigger {0}."},
    Wording{NotOnline, "not-online", "No player named \"{0}\" is online."},
    Wording{OutOfRange, "out-of-range", "{0} has no score in {1} that is from {2} to {3}."},
    Wording{EntityConditionFailed, "condition-failed", "The condition does not hold: {0} matches {1}."},
    Wording{UnsetConditionFailed, "condition-failed", "The condition does not hold: {0} has no score in {1}."},
    Wording{RangeConditionFailed, "condition-failed", "The condition does not hold: {0} has {2} in {1}."},
    Wording{ComparisonFailed, "condition-failed",
            "The condition does not hold: {0} has {2} in {1}, and {3} has {5} in {4}."},
    Wording{NothingToRun, "nothing-to-run", "Nothing got past this clause, so nothing ran."},
    Wording{AlreadyTagged, "already-tagged", "{0} already has the tag \"{1}\"."},
    Wording{TooManyTags, "too-many-tags", "{0} already has {2} tags, so there is no room for \"{1}\"."},
    Wording{NotTagged, "not-tagged", "{0} does not have the tag \"{1}\"."},
    Wording{NoTeams, "no-teams", "There are no teams."},
    Wording{TeamEmpty, "team-empty", "The team {0} has no members."},
    Wording{NoExecutor, "no-executor", "No entity is running this command, so it has to name somebody."},
    Wording{NotOnTeam, "not-on-team", "{0} was on no team."},
    Wording{OptionUnchanged, "option-unchanged", "For the team {0}, {1} is already {2}."},
    Wording{CannotSummon, "cannot-summon", "No {0} can be summoned here."},
    Wording{TooManyCreatures, "too-many-creatures", "There is no room for another {0}: the limit is {1} creatures."},
    Wording{CannotKill, "cannot-kill", "Nothing that matches {0} can be killed now."},
    Wording{EffectUnchanged, "effect-unchanged", "Nothing changed: {0} is dead, or invisible for that long already."},
    Wording{NoEffect, "no-effect", "{0} has no effect to take away."},

    Wording{BadOptions, "bad-argument", "The options must be an object."},
    Wording{UnknownOption, "bad-argument", "There is no option \"{0}\"."},
    Wording{BadPlayers, "bad-argument", "players must be an array of at most {1} names, none of them empty."},
    Wording{RepeatedPlayer, "bad-argument", "players has \"{0}\" twice."},
    Wording{BadFunctions, "bad-argument", "functions must be an object that gives a string for each id."},
    Wording{BadCommandLimit, "bad-argument", "commandLimit must be a whole number from 1 to 2147483647."},
    Wording{BadSeed, "bad-argument", "seed must be a whole number."},

    Wording{TooManyHolders, "holder-limit", "There is no room for \"{0}\": the limit is {1} holders."},
    Wording{TooManyScores, "score-limit", "The limit of {0} scores is reached. Reset some before writing any."},
    Wording{TooMuchText, "text-limit", "Names, tags and titles together would pass {0} bytes. Remove some first."},
    Wording{FunctionsTooLarge, "function-limit", "By this line, the functions together need over {1} bytes of memory."},
    Wording{CommandLimit, "command-limit", "Stopped at the command limit of {0}. What was changed so far stays."},
    Wording{WorkLimit, "work-limit",
            "Stopped at the limit of {0} steps over entities, holders and text. What was changed so far stays."},
    Wording{NestingLimit, "fork-limit",
            "Stopped at the limit of {0} forked commands or nested calls. What was changed so far stays."},
};

static_assert(kWordings.size() == std::to_underlying(NestingLimit) + 1);
static_assert(std::ranges::is_sorted(kWordings, {}, &Wording::problem));

}  // namespace

std::string_view codeOf(Problem problem) { return kWordings.at(std::to_underlying(problem)).code; }

std::string messageOf(const Failure& failure, const text::Translation& translated) {
  std::vector<std::string> arguments = failure.arguments;
  const bool expectsSyntax = failure.problem == UnknownWord || failure.problem == MissingArgument;
  if (expectsSyntax && arguments.size() > 1) arguments[1] = text::translatedSyntax(arguments[1], translated);
  std::string message = text::fill(translated(kWordings.at(std::to_underlying(failure.problem)).english), arguments);
  if (!failure.nearest.empty()) {
    message.append(" ").append(text::fill(translated("Did you mean \"{0}\"?"), std::array{failure.nearest}));
  }
  return message;
}

std::size_t columnOf(const Failure& failure, std::string_view command) {
  return text::utf16Length(command.substr(0, failure.at)) + 1;
}

}  // namespace bombowa::scoreboard
