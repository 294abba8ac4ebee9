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

  /// Begins another round. The random sequence and the goblins' ids continue from where they were.
  void restart(std::size_t players);

  /// Plays one tick. A player with no input stands still. The events are valid until the next step or burst.
  std::span<const Event> step(std::span<const Input> inputs);

  /// Changes the tuning during a round. Existing goblins keep their lives. The map and the sizes must not change.
  void retune(const Tuning& tuning) { tuning_ = tuning; }
  void retune(std::size_t player, const PlayerTuning& tuning) { players_[player].tuning = tuning; }
  void enlistPlayer(std::size_t player, Allegiance allegiance) { players_[player].allegiance = allegiance; }
  /// Sets the team of the goblin at this index in `goblins`.
  void enlistGoblin(std::size_t place, Allegiance allegiance) { goblins_[place].allegiance = allegiance; }
  void setUnseen(std::size_t player, bool unseen) { players_[player].unseen = unseen; }

  void putDown(std::size_t player);
  /// Revives a player where they fell. They are invulnerable for as long as after a hit.
  void raise(std::size_t player);
  /// Ends the round although someone still stands.
  void finish() { finished_ = true; }
  /// Adds an extra goblin, at the edge unless told where. Null when there are kMaxGoblins already.
  const Goblin* summon(std::optional<Vec2> where);
  /// Removes a goblin that nobody defeated. False if there is none with that id.
  bool banish(GoblinId id);

  /// Starts a dash in the direction of the player's next move, or else in the direction that they last walked.
  void dash(std::size_t player, double distance);
  /// Makes the player ignore the next hit within `ticks`. 0 ends the guard.
  void guard(std::size_t player, int ticks) { players_[player].guardTicks = ticks; }
  /// Hits the goblins within `radius` of the player, and pushes them out to that distance.
  std::span<const Event> burst(std::size_t player, double radius);
  /// Goblins neither walk nor hurt for that long.
  void freeze(int ticks) { frozenTicks_ = std::max(frozenTicks_, ticks); }

  [[nodiscard]] bool over() const;
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] std::span<const Player> players() const { return players_; }
  /// The goblins, sorted by id.
  [[nodiscard]] std::span<const Goblin> goblins() const { return goblins_; }
  [[nodiscard]] const Goblin* findGoblin(GoblinId id) const;
  [[nodiscard]] int frozenTicks() const { return frozenTicks_; }
  /// How many goblins are kept on the map, not counting summoned ones.
  [[nodiscard]] int regularsDue() const { return regularsDueAfter(defeats_); }
  /// The omens: spots where goblins would appear, first after one more hit and then for `summons`. Changes nothing.
  [[nodiscard]] std::vector<Vec2> omens(std::span<const std::optional<Vec2>> summons = {}) const;
  /// Where the nearest player stands whom goblins would chase; `from` itself when there is none.
  [[nodiscard]] Vec2 nearestPlayer(Vec2 from) const;
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void control(std::size_t index, const Input& input);
  void jostlePlayers();
  void walkGoblins();
  void touchPlayer(std::size_t index);

  void throwBoomerang(std::size_t index, Direction direction);
  void flyBoomerang(std::size_t index);
  void strikeGoblins(std::size_t index, Square boomerang);
  void strikePlayers(std::size_t index, Square boomerang);
  void wound(Goblin& goblin, std::size_t player);
  void removeDefeated();

  void reinforce();
  Goblin& addGoblin(Vec2 centre);
  [[nodiscard]] int regularsDueAfter(int defeats) const;
  [[nodiscard]] std::ptrdiff_t regularsOneHitAway() const;
  /// The nearest centre at which a goblin is wholly on the map.
  [[nodiscard]] Vec2 goblinSpot(Vec2 centre) const;
  [[nodiscard]] double clearanceAt(Vec2 spot) const;
  [[nodiscard]] Vec2 spawnPoint(Random& random, std::span<const Vec2> promised = {}) const;

  Tuning tuning_;
  Random random_;
  std::vector<Player> players_;
  std::vector<Goblin> goblins_;
  std::vector<Event> events_;
  Crowd crowd_;
  GoblinId lastId_ = 0;
  int defeats_ = 0;
  int frozenTicks_ = 0;
  bool finished_ = false;
};

}  // namespace bombowa::game
