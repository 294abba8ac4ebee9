#include "link/health.h"

#include <expected>
#include <string>
#include <tuple>
#include <utility>

#include "link/classic.h"

namespace bombowa::game {
namespace {

constexpr int kClassicLives = 3;

double total(const GaugeReading& reading) { return reading.left + reading.temp; }

/// The gauge under a name that reaches it, if the character has it and something is left.
std::expected<Gauge, Unusable> usable(const engine::TableState& state, std::size_t character, Gauge gauge) {
  const auto before = readGauge(state.characters[character].sheet, gauge);
  if (!before) return std::unexpected(Unusable::Missing);
  if (before->left <= 0) return std::unexpected(Unusable::Empty);

  // How names resolve is the interpreter's rule, so a blow on a scratch copy asks it.
  for (const std::string& name : {gauge.id, before->label}) {
    gauge.nameInTags = name;
    engine::TableState scratch = state;
    engine::Random unused;
    std::ignore = engine::applyReply(scratch, unused, tagFor(*state.rules, gauge, touchOn(*before)), character);
    const auto after = readGauge(scratch.characters[character].sheet, gauge);
    if (after && total(*after) < total(*before)) return gauge;
  }
  return std::unexpected(Unusable::Unnameable);
}

HealthChoice choose(const engine::TableState& state, std::size_t character, const std::optional<HealthName>& wanted) {
  const ruleset::Live& live = state.rules->sheet.live;
  HealthChoice choice;
  if (character >= state.characters.size()) return choice;
  const auto tryOut = [&](HealthSource source, bool isTrack, const std::string& id) {
    auto gauge = usable(state, character, {.isTrack = isTrack, .id = id});
    if (gauge) {
      choice.source = source;
      choice.gauge = std::move(*gauge);
    } else if (source == HealthSource::CombatHealth) {
      choice.combatHealth = gauge.error();
    }
    return gauge.has_value();
  };

  if (wanted && tryOut(HealthSource::ArenaFile, wanted->isTrack, wanted->id)) return choice;
  if (const auto& combat = state.rules->combat) {
    const std::string& id = combat->healthIsTrack ? live.tracks[combat->health].id : live.pools[combat->health].id;
    if (tryOut(HealthSource::CombatHealth, combat->healthIsTrack, id)) return choice;
  }
  for (const ruleset::Track& track : live.tracks) {
    if (track.wounds && tryOut(HealthSource::FirstWoundTrack, true, track.id)) return choice;
  }
  for (const engine::Pool& pool : state.characters[character].sheet.pools()) {
    if (tryOut(HealthSource::FirstPool, false, pool.key)) return choice;
  }
  return choice;
}

}  // namespace

Health::Health(std::shared_ptr<engine::Table> table, std::size_t character, const std::optional<HealthName>& wanted)
    : table_(std::move(table)), character_(character), choice_(choose(table_->state(), character, wanted)) {
  if (choice_.source == HealthSource::ThreeLives) keepLivesAside(kClassicLives);
}

Health::Health(int lives) : choice_{.source = HealthSource::ArenaFile} { keepLivesAside(lives); }

// Plain lives are a classic sheet on the side, so that these hits are commands too.
void Health::keepLivesAside(int lives) {
  table_ = std::make_shared<engine::Table>(
      *engine::Table::open(classicRulesetWith(lives), {.characters = {{.name = std::string{kClassicPlayer}}}}));
  character_ = 0;
  choice_.gauge = choose(table_->state(), character_, std::nullopt).gauge;
}

const engine::Sheet* Health::sheet() const {
  // The table is open to its owner during a round, and a character can be taken off it.
  const auto& characters = table_->state().characters;
  return character_ < characters.size() ? &characters[character_].sheet : nullptr;
}

GaugeReading Health::reading() const {
  return sheet() != nullptr ? readGauge(*sheet(), choice_.gauge).value_or(GaugeReading{}) : GaugeReading{};
}

std::vector<WoundBox> Health::boxes() const {
  return sheet() != nullptr ? boxesOf(*sheet(), choice_.gauge) : std::vector<WoundBox>{};
}

std::string Health::tagFor(const Blow& blow) const { return game::tagFor(table_->rules(), choice_.gauge, blow); }

std::string Health::tagForHealing(double amount) const {
  return game::tagForHealing(table_->rules(), choice_.gauge, amount);
}

}  // namespace bombowa::game
