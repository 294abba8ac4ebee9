#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <utility>
#include <variant>

#include "arena_file/arena_file.h"
#include "commands/reply.h"
#include "report/report.h"
#include "scoreboard/values/outcome.h"

namespace bombowa::game {

/// What running a command of either language gave, or why none was run.
using CommandAnswer = std::variant<engine::AppliedReply, scoreboard::Outcome, Phrase>;

/// A check must succeed as well as be rolled.
[[nodiscard]] bool succeeded(const CommandAnswer& answer);

struct LoggedCommand {
  std::uint32_t tick = 0;  ///< Of its round.
  Occasion occasion{};
  std::string player;
  std::string command;
  CommandAnswer answer;
};

/// The commands that events became, until someone takes them. It keeps only the latest.
class CommandLog {
 public:
  static constexpr std::size_t kMostEntries = 200;

  struct Drained {
    std::deque<LoggedCommand> entries;
    std::size_t dropped = 0;
  };

  /// Of the tick hook it takes each command's first success and first failure in a round, and what a command says aloud
  /// once a second.
  void add(LoggedCommand entry);
  void beginRound() { shown_.clear(); }
  [[nodiscard]] Drained drain() { return std::exchange(kept_, {}); }

 private:
  struct Shown {
    bool success = false, failure = false;
    std::uint32_t quietUntil = 0;
  };

  [[nodiscard]] bool isNews(const LoggedCommand& entry);

  Drained kept_;
  std::map<std::string, Shown> shown_;
};

}  // namespace bombowa::game
