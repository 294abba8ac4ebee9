#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "link/gauge.h"
#include "table/table.h"

namespace bombowa::game {

/// In the order in which they are tried.
enum class HealthSource : std::uint8_t { CombatHealth, FirstWoundTrack, FirstPool, ThreeLives };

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
  Health(std::shared_ptr<engine::Table> table, std::size_t character);

  [[nodiscard]] const HealthChoice& choice() const { return choice_; }
  /// Nothing is left of health that has gone from the sheet.
  [[nodiscard]] GaugeReading reading() const;
  [[nodiscard]] std::vector<WoundBox> boxes() const;

  /// False when the sheet refuses the blow.
  bool take(const Blow& blow);
  /// Takes all that blows can take.
  void drain();

 private:
  [[nodiscard]] const engine::Sheet* sheet() const;

  std::shared_ptr<engine::Table> table_;
  std::size_t character_;
  HealthChoice choice_;
};

}  // namespace bombowa::game
