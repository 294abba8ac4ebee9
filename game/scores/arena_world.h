#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "scoreboard/values/world.h"
#include "simulation/simulation.h"

namespace bombowa::game {

inline constexpr std::string_view kGoblinType = "goblin";

/// The simulation as the scoreboard sees it. A block is one player's width; the map lies in x and z, with 0,0 at its
/// top left corner.
class ArenaWorld final : public scoreboard::World {
 public:
  explicit ArenaWorld(Simulation& simulation) : simulation_(&simulation) {}

  /// Sets the players' names, one for each of the simulation's players.
  void setNames(std::vector<std::string> names);
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  [[nodiscard]] scoreboard::Entity player(std::size_t index) const;
  /// The scoreboard's entity for a goblin, which need not be alive any more.
  [[nodiscard]] scoreboard::Entity goblin(GoblinId id, Vec2 centre) const;
  [[nodiscard]] double blocks(double mapUnits) const { return mapUnits / simulation_->tuning().playerSize; }
  [[nodiscard]] Vec2 centreAt(scoreboard::Position position) const;

  void listPlayers(std::vector<scoreboard::Entity>& out) const override;
  void listCreatures(std::vector<scoreboard::Entity>& out) const override;
  [[nodiscard]] std::optional<scoreboard::Entity> find(scoreboard::EntityId id) const override;
  std::expected<scoreboard::Entity, scoreboard::SummonRefusal> summon(std::string_view type, scoreboard::Position at,
                                                                      bool placed) override;
  bool kill(scoreboard::EntityId id) override;

 private:
  [[nodiscard]] scoreboard::Position positionOf(Vec2 centre) const;
  [[nodiscard]] bool isPlayer(scoreboard::EntityId id) const { return id >= 1 && id <= names_.size(); }

  Simulation* simulation_;
  std::vector<std::string> names_, composedNames_;
};

}  // namespace bombowa::game
