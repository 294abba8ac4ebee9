#include "scoreboard/memory_world.h"

#include <utility>

#include "scoreboard/values/accents.h"

namespace bombowa::scoreboard {
namespace {

/// Turns a type id into a display name: "cave_spider" becomes "Cave Spider".
std::string nameOfType(std::string_view type) {
  std::string name;
  for (const char letter : type) {
    const bool capital = (name.empty() || name.back() == ' ') && letter >= 'a' && letter <= 'z';
    const char shown = capital ? static_cast<char>(letter - 'a' + 'A') : letter;
    name += letter == '_' ? ' ' : shown;
  }
  return name;
}

}  // namespace

MemoryWorld::MemoryWorld(std::vector<std::string> players)
    : players_(std::move(players)), nextId_(static_cast<EntityId>(players_.size())) {
  for (const std::string& name : players_) composedPlayers_.push_back(composed(name));
}

Entity MemoryWorld::player(EntityId id) const {
  return {.id = id, .type = kPlayerType, .name = players_[id], .composedName = composedPlayers_[id]};
}

void MemoryWorld::listPlayers(std::vector<Entity>& out) const {
  for (EntityId id = 0; id < players_.size(); ++id) out.push_back(player(id));
}

void MemoryWorld::listCreatures(std::vector<Entity>& out) const {
  for (const auto& [id, creature] : creatures_) out.push_back(creature);
}

std::optional<Entity> MemoryWorld::find(EntityId id) const {
  if (id < players_.size()) return player(id);
  const auto found = creatures_.find(id);
  return found == creatures_.end() ? std::nullopt : std::optional(found->second);
}

std::expected<Entity, SummonRefusal> MemoryWorld::summon(std::string_view type, Position at, bool /*placed*/) {
  if (type == kPlayerType) return std::unexpected(SummonRefusal::NoSuchCreature);
  if (creatures_.size() >= kMaxCreatures) return std::unexpected(SummonRefusal::TooMany);
  const auto& [keptType, name] = *namesByType_.emplace(type, nameOfType(type)).first;
  const EntityId id = nextId_++;
  return creatures_[id] = {.id = id, .type = keptType, .name = name, .position = at};
}

bool MemoryWorld::kill(EntityId id) { return id < players_.size() || creatures_.erase(id) > 0; }

}  // namespace bombowa::scoreboard
