#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "random/random.h"
#include "sheet/who.h"
#include "state/build.h"
#include "table/history.h"

namespace bombowa::engine {

inline constexpr std::size_t kMaxCharacters = 64;

/// Where snapshots keep the party's sheet. No character's key can hold a "$".
inline constexpr std::string_view kPartySlot = "$party";

struct Card {
  std::string name;
  std::string slot;  ///< Where snapshots keep this character: the name's key, numbered when it was already taken.
  std::shared_ptr<const StoredSheet> written;  ///< Null for a blank sheet.
};

/// The same for the draft of a character who is not at the table yet.
inline constexpr std::string_view kNewCharacterSlot = "$new";

/// Unfinished work in the guided builder.
struct Draft {
  std::string name;       ///< A new character's.
  StoredSheet begunFrom;  ///< The sheet at the table when the draft was last changed.
  StoredSheet sheet;
};

/// All that a table is, by id and with nothing evaluated. This is what a save holds.
struct TableRecord {
  std::shared_ptr<const std::string> rulesetText;
  std::vector<std::string> layers;  ///< As chosen; the ruleset may no longer have them all.
  std::vector<Card> cards;
  std::shared_ptr<const StoredSheet> partyWritten;  ///< Null for a blank sheet.
  double partyRevision = 0;
  History history;
  Random random;
  ById<std::shared_ptr<const Draft>> drafts;  ///< By slot.
};

}  // namespace bombowa::engine
