#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <unordered_map>

#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

inline constexpr std::uint32_t kGameTicksPerSecond = 20;

/// Who is invisible, and until when. It is the only effect.
class Invisibility {
 public:
  /// Makes the entity invisible, for ever if `seconds` is absent. Returns false if its current effect lasts at least as
  /// long and has the same particles setting.
  bool give(EntityId entity, std::optional<std::uint32_t> seconds, bool particles) {
    const std::uint64_t until = seconds ? now_ + (std::uint64_t{*seconds} * kGameTicksPerSecond) : kNever;
    Spell& spell = spells_[entity];
    const bool changes = until > spell.until || particles != spell.particles;
    spell = {.until = until > spell.until ? until : spell.until, .particles = particles};
    return changes;
  }

  /// Ends the entity's invisibility, and returns whether it was invisible.
  bool clear(EntityId entity) {
    const bool had = covers(entity);
    spells_.erase(entity);
    return had;
  }

  void passTick() { ++now_; }

  [[nodiscard]] bool covers(EntityId entity) const {
    const auto found = spells_.find(entity);
    return found != spells_.end() && found->second.until > now_;
  }
  [[nodiscard]] bool showsParticles(EntityId entity) const { return covers(entity) && spells_.at(entity).particles; }

 private:
  static constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

  struct Spell {
    std::uint64_t until = 0;
    bool particles = true;
  };

  std::unordered_map<EntityId, Spell> spells_;
  std::uint64_t now_ = 0;
};

}  // namespace bombowa::scoreboard
