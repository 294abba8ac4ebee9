#pragma once

#include <cstddef>
#include <vector>

#include "health/health.h"
#include "playfield/playfield.h"

namespace bombowa::game {

/// Keeps each player's body in step with their sheet: blows, healing, going down and getting up.
class Fighters {
 public:
  explicit Fighters(Playfield& field) : field_(&field) {}

  /// Chooses each one's health from the sheets as they stand.
  void beginRound();

  /// Lands a PlayerHit. False when it does no harm.
  bool takeHit(const Event& hit);
  void heal(std::size_t player, double amount, Occasion occasion);
  /// Takes in what commands have done. Once a round is `closed` nobody gets up.
  void follow(bool closed);

  [[nodiscard]] const Health& health(std::size_t player) const { return fighters_[player].health; }
  /// What is left of health; 0 for a player who is down, whatever the sheet says.
  [[nodiscard]] double lives(std::size_t player) const;
  [[nodiscard]] bool isHurt(std::size_t player) const;

 private:
  struct Fighter {
    Health health;
    double left = 0;      // when last seen
    bool fallen = false;  // down, with the sheet and the board both told
  };

  [[nodiscard]] engine::Harm blowOf(const Event& hit) const;
  /// False when the sheet refuses it.
  bool send(std::size_t player, const engine::Result<engine::Commands>& commands, Occasion occasion);
  void drain(std::size_t player);
  Event& fall(std::size_t player);

  Playfield* field_;
  std::vector<Fighter> fighters_;
};

}  // namespace bombowa::game
