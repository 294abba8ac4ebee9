#include "arena_file/arena_problems.h"

#include <algorithm>
#include <array>
#include <utility>

#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::game {
namespace {

struct ArenaWording {
  ArenaFault fault;
  std::string_view code, english;
};

constexpr auto kArenaWordings = std::to_array<ArenaWording>({
    {ArenaFault::TooLarge, "too-large", "This text is larger than the {0} bytes that an arena file may have."},
    {ArenaFault::NotAnObject, "json-text-before-start",
     R"(An arena file is JSON and starts with "{". Remove the text before that brace, or add the brace.)"},
    {ArenaFault::IsARuleset, "not-an-arena-file",
     R"(This is a ruleset. An arena file is a separate text, which can be as short as {"version": 1}.)"},
    {ArenaFault::NewerVersion, "newer-version", "This arena file has version {0}, and this release reads version {1}."},
    {ArenaFault::ReservedKey, "reserved-key",
     "The game itself uses the key {0}. Choose another, such as Space, KeyQ, KeyE or KeyR."},
    {ArenaFault::SharedKeyboardKey, "reserved-key",
     "While two players share the keyboard, the key {0} is taken and this action moves to a digit."},
    {ArenaFault::NoParty, "no-party", "This reads the party's sheet, but the ruleset has no party."},
    {ArenaFault::UnusedDamageType, "unused-damage-type",
     "The damage type {0} is not in the ruleset's combat.damageKinds.byType, so it changes nothing."},
    {ArenaFault::NotOneTag, "not-one-tag",
     R"(A command that starts with "[" must be exactly one whole [sheet: …], [clock: …] or [skill_check: …] tag.)"},
    {ArenaFault::SeveralLines, "several-lines", "A command is one line. Give each command a text of its own."},
    {ArenaFault::TagRefused, "tag-refused", "This tag would always be refused, with the reason: {0}."},
    {ArenaFault::NoClocks, "no-clocks", R"(This needs a clock, but the ruleset has no "clocks" block.)"},
    {ArenaFault::UnknownClock, "unknown-clock",
     "Nothing in this file starts the clock {0}. Start it with a size, or give it a clockFilled hook."},
    {ArenaFault::ClockNeverTicked, "clock-never-ticked",
     "Nothing in this file ticks the clock {0}, so only the console can fill it."},
    {ArenaFault::ClockAccentsDiffer, "accents-differ",
     "This file encodes the accents of {0} in two ways, which makes two clocks. Copy one spelling over the other."},

    {ArenaFault::InvalidFile, "invalid-arena", "The arena file cannot be used. Line {0}: {1}"},
    {ArenaFault::PlayerCount, "bad-players", "A round takes from 1 to {0} players."},
    {ArenaFault::PlayerTwice, "bad-players", "The character {0} cannot be two players at once."},
    {ArenaFault::LoneDuel, "bad-players", "A duel takes at least two players."},

    {ArenaFault::ChainTooDeep, "hook-depth",
     "Hooks have set each other off {0} times in a row, so this one was not run. Look for a loop."},
    {ArenaFault::TooManyCommands, "hook-limit",
     "The arena file has run {0} commands in one tick, so the rest of that tick's were not run."},
    {ArenaFault::FileDropped, "arena-dropped",
     "The arena file does not fit the table's new ruleset, so this round goes on without it."},
});

static_assert(kArenaWordings.size() == std::to_underlying(ArenaFault::FileDropped) + 1 &&
              std::ranges::is_sorted(kArenaWordings, {}, &ArenaWording::fault));

}  // namespace

std::string_view codeOf(const ArenaFailure& failure) {
  return kArenaWordings.at(std::to_underlying(failure.fault)).code;
}

std::string messageOf(const ArenaFailure& failure, const text::Translation& translated) {
  return text::fill(translated(kArenaWordings.at(std::to_underlying(failure.fault)).english), failure.arguments);
}

std::string_view codeOf(const ArenaDiagnostic& diagnostic) {
  if (const auto* failure = std::get_if<scoreboard::Failure>(&diagnostic.cause)) return codeOf(failure->problem);
  if (const auto* failure = std::get_if<engine::Failure>(&diagnostic.cause)) return codeOf(*failure);
  if (const auto* notice = std::get_if<engine::CheckNotice>(&diagnostic.cause)) return codeOf(*notice);
  if (const auto* failure = std::get_if<ArenaFailure>(&diagnostic.cause)) return codeOf(*failure);
  return codeOf(std::get<ruleset::Diagnostic>(diagnostic.cause));
}

std::string messageOf(const ArenaDiagnostic& diagnostic, const text::Translation& translated) {
  std::string message = std::visit([&](const auto& cause) { return messageOf(cause, translated); }, diagnostic.cause);
  // The other languages name the nearest themselves.
  if (!diagnostic.nearest || !std::holds_alternative<ArenaFailure>(diagnostic.cause)) return message;
  return text::concat(
      {message, " ", text::fill(translated(R"(Did you mean "{0}"?)"), std::array{*diagnostic.nearest})});
}

}  // namespace bombowa::game
