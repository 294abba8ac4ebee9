#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "scoreboard/board.h"

namespace bombowa::bridge {

/// A board as JavaScript sees it. Each string that it returns is a reply.
class ScoreboardHandle {
 public:
  /// The pointer must also keep the board's world alive.
  explicit ScoreboardHandle(std::shared_ptr<scoreboard::Board> board) : board_(std::move(board)) {}

  std::string run(const std::string& command);
  std::string record(const std::string& player, const std::string& criterion, double amount);
  std::string define(const std::string& functionsJson);

  [[nodiscard]] std::string score(const std::string& holder, const std::string& objective) const;
  [[nodiscard]] std::string objectives() const;
  [[nodiscard]] std::string scores(const std::string& objective) const;
  [[nodiscard]] std::string sidebar(const std::string& viewer) const;
  [[nodiscard]] std::string display(const std::string& viewer) const;
  [[nodiscard]] std::string nameTags(const std::string& viewer) const;
  [[nodiscard]] std::string deathMessages(const std::string& viewer) const;
  [[nodiscard]] std::string complete(const std::string& typed) const;
  [[nodiscard]] std::string diagnostics() const;
  [[nodiscard]] std::string missingFunctions() const;
  [[nodiscard]] std::uint32_t revision() const { return board_->revision(); }

 private:
  std::shared_ptr<scoreboard::Board> board_;
};

}  // namespace bombowa::bridge
