#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/ruleset.h"
#include "sheet/sheet.h"
#include "state/clock.h"

namespace bombowa::engine {

/// Someone at the table, or the party.
struct Character {
  std::string name;
  std::string key;  ///< The normalised name, which a tag's `who` is compared with.
  /// What the player wrote; null for a blank sheet, which follows the ruleset's defaults.
  std::shared_ptr<const StoredSheet> written;
  /// The values that `advance` commands have set, or null for none. History stores them, as it does live state.
  std::shared_ptr<const Build> advances;
  Sheet sheet;  ///< `written` and `advances` combined, with the live state.
};

/// The attributes of some check tags, each as its keys and values.
using RecordedChecks = std::vector<std::vector<std::pair<std::string, std::string>>>;

/// One moment of a game, evaluated. Cheap to copy.
struct TableState {
  std::shared_ptr<const ruleset::Ruleset> rules;
  std::vector<Character> characters;  ///< The first is the player.
  std::optional<Character> party;     ///< Present when the ruleset has a party sheet.
  Clocks clocks;
  /// The rolled checks of the previous reply, which a push reads. Null if the ruleset has no pushing.
  std::shared_ptr<const RecordedChecks> previousChecks{};
};

/// Calls `change(LiveState&)` on a copy of the character's live state, and gives the character that copy.
template <class Change>
void changeLive(Character& character, const Change& change) {
  LiveState live = character.sheet.live();
  change(live);
  character.sheet = character.sheet.withLive(std::move(live));
}

}  // namespace bombowa::engine
