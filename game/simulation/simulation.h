#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "random/random.h"
#include "simulation/actors.h"
#include "simulation/crowd.h"
#include "simulation/input.h"
#include "simulation/tuning.h"

namespace bombowa::game {

/// The moving part of the game: inputs in, events out. It reports that a player was hit and leaves the cost to the
/// caller, who calls `putDown` when nothing is left.
class Simulation {
 public:
  /// Begins a round for 1 to kMaxPlayers players.
  explicit Simulation(std::uint64_t seed, std::size_t players = 1, const Tuning& tuning = {});

  /// Begins another. The random sequence and the goblins' ids go on from where they were.
  void restart(std::size_t players);

  /// One tick. A player with no input stands still. The events are valid until the next step.
  std::span<const Event> step(std::span<const Input> inputs);

  void putDown(std::size_t player);
  /// Adds an extra goblin, at the edge unless told where. Null when there are kMaxGoblins already.
  const Goblin* summon(std::optional<Vec2> where);
  /// Removes a goblin that nobody defeated. False if there is none with that id.
  bool banish(GoblinId id);

  [[nodiscard]] bool over() const;
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] std::span<const Player> players() const { return players_; }
  /// By rising id.
  [[nodiscard]] std::span<const Goblin> goblins() const { return goblins_; }
  [[nodiscard]] const Goblin* findGoblin(GoblinId id) const;
  /// Where the nearest player who is still up stands; `from` itself when all are down.
  [[nodiscard]] Vec2 nearestPlayer(Vec2 from) const;

 private:
  void control(std::size_t index, const Input& input);
  void walkGoblins();
  void flyBoomerang(std::size_t index);
  void strikeGoblins(std::size_t index, Square boomerang);
  void touchPlayer(std::size_t index);
  void reinforce();
  Goblin& addGoblin(Vec2 centre);
  [[nodiscard]] Vec2 spawnPoint();

  Tuning tuning_;
  engine::Random random_;
  std::vector<Player> players_;
  std::vector<Goblin> goblins_;
  std::vector<Event> events_;
  Crowd crowd_;
  GoblinId lastId_ = 0;
  int defeats_ = 0;
};

}  // namespace bombowa::game
