#include "scores/arena_world.h"

#include <utility>

#include "scoreboard/values/accents.h"

namespace bombowa::game {
namespace {

using scoreboard::Entity;
using scoreboard::EntityId;

constexpr std::string_view kGoblinName = "Goblin";

// Players are entities 1 to kMaxPlayers, and goblins follow.
constexpr EntityId kLastPlayerId = kMaxPlayers;
constexpr GoblinId kNoGoblin = 0;
constexpr GoblinId goblinIdOf(EntityId id) { return id > kLastPlayerId ? id - kLastPlayerId : kNoGoblin; }

}  // namespace

void ArenaWorld::setNames(std::vector<std::string> names) {
  names_ = std::move(names);
  composedNames_.clear();
  for (const std::string& name : names_) composedNames_.push_back(scoreboard::composed(name));
}

scoreboard::Position ArenaWorld::positionOf(Vec2 centre) const {
  return {.x = blocks(centre.x), .y = 0, .z = blocks(centre.y)};
}

Vec2 ArenaWorld::centreAt(scoreboard::Position position) const {
  return Vec2{.x = position.x, .y = position.z} * simulation_->tuning().playerSize;
}

Entity ArenaWorld::player(std::size_t index) const {
  const Player& actor = simulation_->players()[index];
  return {.id = static_cast<EntityId>(index + 1),
          .type = scoreboard::kPlayerType,
          .name = names_[index],
          .composedName = composedNames_[index],
          .position = positionOf(actor.place.now),
          .alive = !actor.down,
          .sneaking = actor.sneaking};
}

Entity ArenaWorld::goblin(GoblinId id, Vec2 centre) const {
  return {.id = kLastPlayerId + id, .type = kGoblinType, .name = kGoblinName, .position = positionOf(centre)};
}

void ArenaWorld::listPlayers(std::vector<Entity>& out) const {
  for (std::size_t index = 0; index < names_.size(); ++index) out.push_back(player(index));
}

void ArenaWorld::listCreatures(std::vector<Entity>& out) const {
  for (const Goblin& actor : simulation_->goblins()) out.push_back(goblin(actor.id, actor.place.now));
}

std::optional<Entity> ArenaWorld::find(EntityId id) const {
  if (isPlayer(id)) return player(id - 1);
  const Goblin* actor = simulation_->findGoblin(goblinIdOf(id));
  if (actor == nullptr) return std::nullopt;
  return goblin(actor->id, actor->place.now);
}

std::expected<Entity, scoreboard::SummonRefusal> ArenaWorld::summon(std::string_view type, scoreboard::Position at,
                                                                    bool placed) {
  if (type != kGoblinType) return std::unexpected(scoreboard::SummonRefusal::NoSuchCreature);
  // With no coordinates Minecraft summons at the executor's feet, which here would be a free hit.
  const Goblin* actor = simulation_->summon(placed ? std::optional{centreAt(at)} : std::nullopt);
  if (actor == nullptr) return std::unexpected(scoreboard::SummonRefusal::TooMany);
  return goblin(actor->id, actor->place.now);
}

bool ArenaWorld::kill(EntityId id) {
  if (!isPlayer(id)) return simulation_->banish(goblinIdOf(id));
  const bool wasUp = player(id - 1).alive;
  simulation_->putDown(id - 1);
  return wasUp;
}

}  // namespace bombowa::game
