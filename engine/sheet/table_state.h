#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/ruleset.h"
#include "sheet/sheet.h"
#include "state/clock.h"

namespace bombowa::engine {

/// Someone at the table, or the party.
struct Character {
  std::string name;
  std::string key;  ///< What `who` is compared with.
  /// What the player wrote; null for a blank sheet, which follows the ruleset's defaults.
  std::shared_ptr<const StoredSheet> written;
  /// The values that `advance` has set since; null for none. They belong to history, as live state does.
  std::shared_ptr<const Build> advances;
  Sheet sheet;  ///< Both together, with the live state.
};

/// One moment of a game, evaluated. Cheap to copy.
struct TableState {
  std::shared_ptr<const ruleset::Ruleset> rules;
  std::vector<Character> characters;  ///< The first is the player.
  std::optional<Character> party;     ///< Present when the ruleset has a party sheet.
  Clocks clocks;
};

/// Gives the character a copy of their live state that `change(LiveState&)` has worked on.
template <class Change>
void changeLive(Character& character, const Change& change) {
  LiveState live = character.sheet.live();
  change(live);
  character.sheet = character.sheet.withLive(std::move(live));
}

}  // namespace bombowa::engine
