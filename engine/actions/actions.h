#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "actions/tag_writer.h"
#include "checks/roll.h"
#include "checks/subject.h"
#include "table/state.h"

namespace bombowa::engine {

/// Something on a sheet that can be rolled.
struct Rolled {
  Subject::Kind kind = Subject::Kind::Skill;
  std::string id;  ///< For a row, its check's.
  std::string list;
  Index row = 0;
};

/// Writes what a player does on one sheet as the tags that a Game Master would write for it. Things are given by id,
/// and spelt so that the tag reaches that very thing; where none can, that is the failure. Whether the command is then
/// accepted is for the table to say.
class Actions {
 public:
  /// `place` is a character's, or nothing for the party sheet, which must exist.
  Actions(const TableState& state, std::optional<std::size_t> place);

  /// Fails for a character whom no tag can name.
  [[nodiscard]] Result<void> checkReach() const;

  /// `op` is "spend", "restore", "damage" or "temp".
  [[nodiscard]] Result<std::string> changePool(std::string_view op, std::string_view key, int amount) const;
  [[nodiscard]] Result<std::string> moveTrack(std::string_view track, int by) const;
  /// A click on a box, counted from 0. A clear one is marked with that kind, and so are the clear ones before it unless
  /// the track is indexed. A marked one is healed.
  [[nodiscard]] Result<std::string> toggleBox(std::string_view track, std::size_t box, std::string_view kind) const;
  /// One mark wherever the track's rules put it, also when it is full.
  [[nodiscard]] Result<std::string> wound(std::string_view track, std::string_view kind) const;
  [[nodiscard]] Result<std::string> setCondition(std::string_view condition, bool on) const;
  [[nodiscard]] Result<std::string> setState(std::string_view state, std::string_view value) const;
  [[nodiscard]] Result<std::string> writeNote(std::string_view note, std::string_view text) const;
  [[nodiscard]] Result<std::string> rest(std::string_view rest) const;
  /// Against that step of the ladder.
  [[nodiscard]] Result<std::string> roll(const Rolled& rolled, std::size_t step, const CheckAttributes& more) const;

 private:
  [[nodiscard]] Result<std::string> nameInTags() const;
  [[nodiscard]] TagWriter sheetTag(std::string_view op) const;
  [[nodiscard]] Result<Index> woundTrackOf(std::string_view track) const;
  [[nodiscard]] TagWriter woundTag(Index track, std::string_view kind, int amount) const;
  [[nodiscard]] Result<std::string> healBox(Index track, std::size_t box) const;
  [[nodiscard]] Result<std::string> skillName(const Rolled& rolled) const;

  const TableState& state_;
  std::optional<std::size_t> place_;
  const Sheet& sheet_;
};

/// `action` is "size", "tick" or "clear", which takes no number.
[[nodiscard]] Result<std::string> clockCommand(std::string_view name, std::string_view action,
                                               std::optional<int> number);

}  // namespace bombowa::engine
