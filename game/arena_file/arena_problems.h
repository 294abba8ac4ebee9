#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "checks/notice.h"
#include "report/report.h"
#include "scoreboard/failure.h"
#include "table/failure.h"
#include "text/translation.h"

namespace bombowa::game {

enum class ArenaFault : std::uint8_t {
  // In a file
  TooLarge,
  NotAnObject,
  IsARuleset,
  NewerVersion,
  ReservedKey,
  SharedKeyboardKey,
  NoParty,
  UnusedDamageType,
  NotOneTag,
  SeveralLines,
  TagRefused,
  NoClocks,
  UnknownClock,
  ClockNeverTicked,
  ClockAccentsDiffer,
  // In setting up a round
  InvalidFile,
  PlayerCount,
  PlayerTwice,
  LoneDuel,
  // In play
  ChainTooDeep,
  TooManyCommands,
  FileDropped,
};

struct ArenaFailure {
  ArenaFault fault{};
  std::vector<std::string> arguments{};
};

[[nodiscard]] std::string_view codeOf(const ArenaFailure& failure);
[[nodiscard]] std::string messageOf(const ArenaFailure& failure, const text::Translation& translated = {});

/// An arena file holds three languages, and each words its own mistakes.
struct ArenaDiagnostic {
  using Cause =
      std::variant<ruleset::Diagnostic, ArenaFailure, engine::Failure, engine::CheckNotice, scoreboard::Failure>;

  Cause cause;
  ruleset::Place place;
  ruleset::Severity severity = ruleset::Severity::Error;
  std::optional<std::string> nearest{};
};

[[nodiscard]] std::string_view codeOf(const ArenaDiagnostic& diagnostic);
[[nodiscard]] std::string messageOf(const ArenaDiagnostic& diagnostic, const text::Translation& translated = {});

}  // namespace bombowa::game
