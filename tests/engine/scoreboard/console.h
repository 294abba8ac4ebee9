#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scoreboard/board.h"
#include "scoreboard/memory_world.h"

namespace bombowa {

inline doctest::String toString(const AnyMessage& message) { return std::string(message.code).c_str(); }
inline doctest::String toString(const Phrase& phrase) { return phrase.english().c_str(); }

}  // namespace bombowa

namespace bombowa::scoreboard {

/// A board with three players, and short ways to ask about it.
class Console {
 public:
  /// What `score` gives for an unset one, and `value` for a failure. No int32 is equal to it.
  static constexpr std::int64_t kNone = 1LL << 40;

  explicit Console(std::initializer_list<std::string_view> setUp = {},
                   std::vector<std::string> players = {"Ann", "Bo", "Cy"}, BoardOptions options = {});

  [[nodiscard]] Board& board() { return board_; }
  [[nodiscard]] World& world() { return world_; }

  /// Runs commands that must all succeed.
  void run(std::initializer_list<std::string_view> commands);
  /// Defines a function whose text must parse.
  void define(std::string_view id, std::string_view file);

  std::int64_t value(std::string_view command);
  /// Runs a command that must fail, and returns the failure.
  Failure failure(std::string_view command);
  Phrase problem(std::string_view command) { return failure(command).problem; }
  /// All lines of output, joined by line feeds.
  std::string output(std::string_view command);
  /// The names that a selector matches, as `say` lists them.
  std::string names(std::string_view selector);

  [[nodiscard]] std::int64_t score(std::string_view holder, std::string_view objective = "x") const;

 private:
  MemoryWorld world_;
  Board board_;
};

inline constexpr std::int64_t kUnset = Console::kNone;
inline constexpr std::string_view kAddX = "scoreboard objectives add x dummy";
inline constexpr std::string_view kAddY = "scoreboard objectives add y dummy";

}  // namespace bombowa::scoreboard
