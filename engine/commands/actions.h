#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "checks/subject.h"
#include "commands/reply.h"
#include "dice/roll.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// Something on a sheet that can be rolled.
struct Rolled {
  Subject::Kind kind = Subject::Kind::Skill;
  std::string id;  ///< For a row, its check's.
  std::string list;
  Index row = 0;
};

/// Turns what a player does on one sheet into typed commands. Each also gets the tag that a Game Master would write
/// for it, since history keeps that. Where no tag could name the thing, that is the failure.
class Actions {
 public:
  /// `place` is a character's, or nothing for the party sheet, which must exist.
  Actions(const TableState& state, std::optional<std::size_t> place);

  /// Fails for a character whom no tag can name.
  [[nodiscard]] Result<void> checkReach() const;

  /// `unnamed` leaves `who` out of the tag, for a log that says who acts.
  [[nodiscard]] Result<Commands> perform(const Operation& operation, bool unnamed = false) const;

  // The rest take ids, as a sheet's buttons have them.
  [[nodiscard]] Result<Commands> changePool(ChangePool::How how, std::string_view key, int amount) const;
  [[nodiscard]] Result<Commands> moveTrack(std::string_view track, int by) const;
  /// A click on a box, counted from 0. A clear one is marked with that kind, and so are the clear ones before it unless
  /// the track is indexed. A marked one is healed.
  [[nodiscard]] Result<Commands> toggleBox(std::string_view track, std::size_t box, std::string_view kind) const;
  /// One mark wherever the track's rules put it, also when it is full.
  [[nodiscard]] Result<Commands> wound(std::string_view track, std::string_view kind) const;
  [[nodiscard]] Result<Commands> setCondition(std::string_view condition, bool on) const;
  [[nodiscard]] Result<Commands> setState(std::string_view state, std::string_view value) const;
  [[nodiscard]] Result<Commands> writeNote(std::string_view note, std::string_view text) const;
  [[nodiscard]] Result<Commands> rest(std::string_view rest) const;
  /// Against that step of the ladder.
  [[nodiscard]] Result<Commands> roll(const Rolled& rolled, std::size_t step, const CheckAttributes& more) const;

 private:
  [[nodiscard]] Result<std::string> nameInTags() const;
  /// One mark of that kind.
  [[nodiscard]] Result<MarkWounds> markOn(std::string_view track, std::string_view kind) const;
  [[nodiscard]] Result<Commands> healBox(Index track, std::size_t box) const;

  const TableState& state_;
  std::optional<std::size_t> place_;
  const Sheet& sheet_;
};

/// `action` is "size", "tick" or "clear", which takes no number.
[[nodiscard]] Result<Commands> clockCommand(std::string_view name, std::string_view action, std::optional<int> number);

}  // namespace bombowa::engine
