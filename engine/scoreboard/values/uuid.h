#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

/// The name that a creature's scores are held under. It spells out the id, so nothing has to be stored.
[[nodiscard]] std::string uuidOf(EntityId id);
[[nodiscard]] std::optional<EntityId> idOfUuid(std::string_view uuid);

[[nodiscard]] inline std::string holderNameOf(const Entity& entity) {
  return entity.isPlayer() ? std::string(entity.name) : uuidOf(entity.id);
}

}  // namespace bombowa::scoreboard
