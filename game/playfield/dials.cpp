#include "playfield/dials.h"

#include <algorithm>
#include <cmath>

namespace bombowa::game {
namespace {

constexpr double kUsualSlowdown = 0.1;
constexpr double kSlowestPace = 0.5;

/// Overwrites the numbers for which there is a dial. Every dial is bounded, so each cast is safe.
struct DialSetter {
  const Playfield* field;
  std::size_t player;
  double block = 1;

  void whole(int& number, const MaybeDial& dial) const {
    if (dial) number = static_cast<int>(field->read(*dial, player));
  }
  void blocks(double& units, const MaybeDial& dial) const {
    if (dial) units = field->read(*dial, player) * block;
  }
  void seconds(int& ticks, const MaybeDial& dial) const {
    if (dial) ticks = ticksIn(field->read(*dial, player));
  }
};

/// The penalty of the track that `resolution.penaltyFrom` names, or else of the health track.
int woundPenalty(const engine::Sheet& sheet, const ruleset::Ruleset& rules, const engine::PoolOrTrack& health) {
  auto track = rules.resolution.penaltyFrom;
  if (!track && health.isTrack) track = rules.sheet.live.tracks.find(health.id);
  return track ? sheet.tracks()[*track].penalty : 0;
}

}  // namespace

int ticksIn(double seconds) { return static_cast<int>(std::lround(seconds * kTicksPerSecond)); }

Tuning enemyTuning(const Playfield& field, Tuning base) {
  const EnemyDials& dials = field.file->enemies;
  const DialSetter set{.field = &field, .player = 0, .block = base.playerSize};
  set.whole(base.startingGoblins, dials.count);
  set.whole(base.defeatsPerExtraGoblin, dials.extraEvery);
  set.whole(base.goblinLives, dials.lives);
  set.blocks(base.goblinSpeed, dials.speed);
  set.seconds(base.goblinInvulnerableTicks, dials.grace);
  return base;
}

PlayerTuning playerTuning(const Playfield& field, std::size_t player, double pace, const Tuning& base) {
  const PlayerDials& dials = field.file->player;
  const DialSetter set{.field = &field, .player = player, .block = base.playerSize};
  PlayerTuning tuning = base.player;
  set.blocks(tuning.speed, dials.speed);
  set.blocks(tuning.range, dials.range);
  set.blocks(tuning.throwSpeed, dials.throwSpeed);
  set.whole(tuning.damage, dials.damage);
  set.seconds(tuning.invulnerableTicks, dials.grace);
  tuning.speed *= pace;
  // Wounds never take a player below the least speed that a file may set.
  if (dials.speed) tuning.speed = std::max(tuning.speed, dials.speed->min * base.playerSize);
  return tuning;
}

double paceOf(const Playfield& field, std::size_t player, const Health& health) {
  const engine::Sheet* sheet = field.sheetOf(player);
  if (sheet == nullptr) return 1;
  const double slowdown = field.read(field.file->player.woundSlowdown, player, kUsualSlowdown);
  return std::clamp(1 + (slowdown * woundPenalty(*sheet, field.table->rules(), health.choice().store)), kSlowestPace,
                    1.0);
}

scoreboard::Vitals vitalsOf(const Playfield& field, std::size_t player) {
  const CriteriaDials& dials = field.file->criteria;
  const DialSetter set{.field = &field, .player = player};
  scoreboard::Vitals vitals;
  set.whole(vitals.armor, dials.armor);
  set.whole(vitals.level, dials.level);
  set.whole(vitals.xp, dials.xp);
  set.whole(vitals.food, dials.food);
  set.whole(vitals.air, dials.air);
  return vitals;
}

}  // namespace bombowa::game
