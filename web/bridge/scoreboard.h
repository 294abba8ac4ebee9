#pragma once

#include "bridge/call.h"
#include "scoreboard/syntax/parser.h"
#include "views/scoreboard.h"

namespace bombowa::bridge {

class Scoreboard {
 public:
  /// It also keeps the board's world alive.
  std::shared_ptr<scoreboard::Board> held;

  /// Runs one command, in either dialect, as the first player.
  view::CommandResult run(Text<scoreboard::kMaxCommandBytes> command);
  /// Adds to every objective that counts the criterion. Throws on an unknown player or criterion.
  Result<void> record(std::string_view player, std::string_view criterion, double amount = 1);
  /// `null` when unset.
  std::optional<std::int32_t> score(std::string_view holder, std::string_view objective);
  /// Their names, in order.
  std::vector<std::string_view> objectives();
  /// Every score in the objective, in order of holder.
  std::vector<view::Score> scores(std::string_view objective);
  /// The sidebar's rows. The viewer, here and below, is the first player unless given.
  std::vector<view::Score> sidebar(std::string_view viewer = "");
  view::ScoreboardDisplay display(std::string_view viewer = "");
  /// The only part of `display` that follows positions.
  std::vector<view::NameTag> nameTags(std::string_view viewer = "");
  /// Those of the last 16 players' deaths that the viewer was told of, oldest first.
  std::vector<view::DeathMessage> deathMessages(std::string_view viewer = "");
  /// What can be typed at the cursor, which is at the end unless given.
  view::CommandCompletion complete(Text<scoreboard::kMaxCommandBytes> command, double cursor = INT32_MAX);
  /// Adds or replaces functions, by id. Returns the reasons for those that it left out.
  Result<std::vector<view::FunctionDiagnostic>> define(const Json<"Record<string, string>">& functions);
  /// The id for a file: `data/maths/function/gcd.mcfunction` is `maths:gcd`, and `gcd.mcfunction` is `minecraft:gcd`.
  std::string functionId(std::string_view path);
  /// The id for each file. Throws when two of them would be one function.
  Result<std::vector<std::string>> functionIds(const Json<"string[]">& paths);
  /// One for each function whose latest text was left out.
  Property<std::vector<view::FunctionDiagnostic>> diagnostics();
  /// Ids that some function calls and no text was given for. As in Minecraft, such a call fails in silence.
  Property<std::vector<std::string_view>> missingFunctions();
  /// Grows whenever a score, team or slot may have changed.
  Property<std::uint32_t> revision();
};

[[nodiscard]] inline engine::Failure failureOf(const scoreboard::Failure& failure) { return {messageOf(failure)}; }

}  // namespace bombowa::bridge
