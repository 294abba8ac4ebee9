#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "arena_file/arena_file.h"
#include "rules/health.h"
#include "table/table.h"

namespace bombowa::game {

/// In the order in which they are tried.
enum class HealthSource : std::uint8_t { ArenaFile, CombatHealth, FirstWoundTrack, FirstPool, ThreeLives };

/// Why the ruleset's own `combat.health` could not be used.
enum class Unusable : std::uint8_t { Missing, Empty, Unnameable };

struct HealthChoice {
  HealthSource source = HealthSource::ThreeLives;
  engine::PoolOrTrack store;
  std::optional<Unusable> combatHealth;
};

/// A goblin's touch: a tenth of a pool, rounded up, or one point on a track.
[[nodiscard]] engine::Harm touchOn(const engine::HealthReading& reading);

/// One character's health for one round. It keeps no number of its own, and reads and changes the sheet.
class Health {
 public:
  /// Chooses from the sheet as it stands.
  Health(std::shared_ptr<engine::Table> table, std::size_t character, const std::optional<HealthName>& wanted = {});
  /// Plain lives, whatever the sheet holds.
  explicit Health(int lives);

  [[nodiscard]] const HealthChoice& choice() const { return choice_; }
  /// Nothing is left of health that has gone from the sheet.
  [[nodiscard]] engine::HealthReading reading() const;
  [[nodiscard]] std::vector<engine::WoundBox> boxes() const;

  // These fail when the health has gone from the sheet.
  [[nodiscard]] engine::Result<engine::Commands> harming(const engine::Harm& harm) const;
  [[nodiscard]] engine::Result<engine::Commands> healing(double amount) const;
  /// Applies them to the sheet that holds this health.
  engine::AppliedReply apply(const engine::Commands& commands) { return table_->applyUnrecorded(commands); }

 private:
  [[nodiscard]] const engine::Sheet* sheet() const;
  void keepLivesAside(int lives);

  std::shared_ptr<engine::Table> table_;
  std::size_t character_ = 0;
  HealthChoice choice_;
};

}  // namespace bombowa::game
