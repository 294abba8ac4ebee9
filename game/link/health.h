#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "arena_file/arena_file.h"
#include "link/gauge.h"
#include "table/table.h"

namespace bombowa::game {

/// In the order in which they are tried.
enum class HealthSource : std::uint8_t { ArenaFile, CombatHealth, FirstWoundTrack, FirstPool, ThreeLives };

/// Why the ruleset's own `combat.health` could not be used.
enum class Unusable : std::uint8_t { Missing, Empty, Unnameable };

struct HealthChoice {
  HealthSource source = HealthSource::ThreeLives;
  Gauge gauge;
  std::optional<Unusable> combatHealth;
};

/// One character's health for one round. It keeps no number of its own: it reads the sheet and sends it tags.
class Health {
 public:
  /// Chooses from the sheet as it stands.
  Health(std::shared_ptr<engine::Table> table, std::size_t character, const std::optional<HealthName>& wanted = {});
  /// Plain lives, whatever the sheet holds.
  explicit Health(int lives);

  [[nodiscard]] const HealthChoice& choice() const { return choice_; }
  /// Nothing is left of health that has gone from the sheet.
  [[nodiscard]] GaugeReading reading() const;
  [[nodiscard]] std::vector<WoundBox> boxes() const;

  [[nodiscard]] std::string tagFor(const Blow& blow) const;
  [[nodiscard]] std::string tagForHealing(double amount) const;
  /// On the sheet that holds this health.
  engine::AppliedReply apply(std::string_view tag) { return table_->applyUnrecorded(tag, character_); }

 private:
  [[nodiscard]] const engine::Sheet* sheet() const;
  void keepLivesAside(int lives);

  std::shared_ptr<engine::Table> table_;
  std::size_t character_ = 0;
  HealthChoice choice_;
};

}  // namespace bombowa::game
