#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.h"
#include "commands/reply.h"
#include "load/load.h"
#include "sheet/table_state.h"
#include "state/stored_json.h"
#include "table/record.h"

namespace bombowa::engine {

/// In UTF-16 units.
inline constexpr std::size_t kLongestReply = 100'000;

struct BagChange;

struct NewCharacter {
  std::string name;
  std::optional<GivenSheet> sheet;  ///< Nothing for a blank one.
};

struct TableOptions {
  std::vector<NewCharacter> characters;  ///< The first is the player.
  std::uint64_t seed = 0;
  std::vector<std::string> layers;
};

/// One game: a ruleset, characters, the party, clocks and history. A copy is a game of its own. Whatever fails
/// changes nothing.
class Table {
 public:
  [[nodiscard]] static Result<Table> open(std::string_view rulesetText, const TableOptions& options);
  [[nodiscard]] static Result<Table> fromRecord(TableRecord record,
                                                ruleset::Scrutiny scrutiny = ruleset::Scrutiny::Whole);

  [[nodiscard]] const ruleset::Ruleset& rules() const { return *state_.rules; }
  [[nodiscard]] const TableState& state() const { return state_; }
  [[nodiscard]] const TableRecord& record() const { return record_; }
  /// The place of the character with that name.
  [[nodiscard]] Result<std::size_t> find(std::string_view name) const;
  [[nodiscard]] Result<void> checkPlace(std::size_t character) const;

  /// Goes on under another text or other layers, with all that has happened. Layers that cannot apply are left out.
  /// `loaded`, if given, is that text with no layers, and spares loading it again.
  [[nodiscard]] Result<void> setRuleset(std::string_view rulesetText, std::vector<std::string> layers,
                                        std::shared_ptr<const ruleset::Ruleset> loaded = {});

  /// A new message.
  [[nodiscard]] Result<AppliedReply> apply(std::string_view reply);
  [[nodiscard]] Result<AppliedReply> apply(const Commands& commands);
  // These two change the state in force without adding to history. `actor` is whom a tag without `who` means.
  AppliedReply applyUnrecorded(std::string_view reply, std::size_t actor = 0);
  AppliedReply applyUnrecorded(const Commands& commands);
  void reseed(std::uint64_t seed) { record_.random = Random{seed}; }
  /// A new swipe of that message, from the state before it.
  [[nodiscard]] Result<AppliedReply> regenerate(std::size_t message, std::string_view reply);
  /// More text for that message's active swipe, from the state after it.
  [[nodiscard]] Result<AppliedReply> continueReply(std::size_t message, std::string_view reply);
  [[nodiscard]] Result<void> selectSwipe(std::size_t message, std::size_t swipe);
  [[nodiscard]] Result<void> deleteSwipe(std::size_t message, std::size_t swipe);
  [[nodiscard]] Result<void> deleteMessage(std::size_t message);
  /// Forgets every message and keeps the state in force.
  void clearHistory();

  [[nodiscard]] Result<void> addCharacter(const NewCharacter& character);
  [[nodiscard]] Result<void> renameCharacter(std::size_t character, std::string_view name);
  [[nodiscard]] Result<void> removeCharacter(std::size_t character);
  /// Live state stays as it is, so no edit undoes damage. Scaled cells are worked out anew.
  [[nodiscard]] Result<void> setSheet(std::size_t character, const GivenSheet& sheet);
  /// `revision` is the one that the player's draft was opened at.
  [[nodiscard]] Result<void> saveParty(const GivenSheet& sheet, double revision);
  /// Null drops the slot's draft. `random` is the table's generator after any dice that the draft took.
  void keepDraft(const std::string& slot, std::shared_ptr<const Draft> draft, Random random);
  /// A message of its own in history, unless it changes nothing.
  [[nodiscard]] Result<void> changeBag(std::size_t character, const BagChange& change);

 private:
  Table(TableRecord record, std::shared_ptr<const ruleset::Ruleset> rules);

  enum class Turn : std::uint8_t { NewSwipe, Continuation };

  /// With `commands`, those are applied, and `reply` is only what history keeps.
  [[nodiscard]] Result<AppliedReply> play(Turn turn, std::size_t message, std::string_view reply,
                                          const Commands* commands = nullptr);
  /// Follows a change to history that may have put another snapshot in force, and passes its result on.
  [[nodiscard]] Result<void> followHistory(Result<void> change);
  /// Counts a revision if play has changed the party's stored sheet since it had these advances.
  void notePartyChange(const std::shared_ptr<const Build>& advancesBefore);
  /// Evaluates a snapshot into `state_`, keeping what has not changed.
  void seat(const Snapshot& snapshot);
  /// `state_` as a snapshot that follows on from `before`.
  [[nodiscard]] Snapshot capture(Snapshot before) const;
  /// What to keep as a sheet's written layer after a player's edit. What they changed leaves every snapshot's advances.
  [[nodiscard]] std::shared_ptr<const StoredSheet> takeEdit(std::string_view slot, const Character& character,
                                                            StoredSheet edited);

  TableRecord record_;
  TableState state_;  ///< Always the record's snapshot in force, evaluated.
};

}  // namespace bombowa::engine
