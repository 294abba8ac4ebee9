#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

/// A world with no game in it. Players stand at the origin and respawn at once, and creatures stay where summoned.
class MemoryWorld final : public World {
 public:
  explicit MemoryWorld(std::vector<std::string> players);

  void listPlayers(std::vector<Entity>& out) const override;
  void listCreatures(std::vector<Entity>& out) const override;
  [[nodiscard]] std::optional<Entity> find(EntityId id) const override;
  std::expected<Entity, SummonRefusal> summon(std::string_view type, Position at, bool placed) override;
  bool kill(EntityId id) override;

 private:
  [[nodiscard]] Entity player(EntityId id) const;

  std::vector<std::string> players_;  // the first has id 0
  std::vector<std::string> composedPlayers_;
  std::map<EntityId, Entity> creatures_;
  std::map<std::string, std::string, std::less<>> namesByType_;
  EntityId nextId_;
};

}  // namespace bombowa::scoreboard
