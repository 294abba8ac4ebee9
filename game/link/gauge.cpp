#include "link/gauge.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "actions/tag_writer.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::game {
namespace {

constexpr double kTouchesToEmptyAPool = 10;
constexpr int kLargestTagAmount = 100'000;

/// Null unless this track is the ruleset's own choice of health.
const ruleset::DamageKinds* damageKindsOf(const ruleset::Ruleset& rules, ruleset::Index track) {
  const auto& combat = rules.combat;
  return combat && combat->damageKinds && combat->health == track ? &*combat->damageKinds : nullptr;
}

const ruleset::WoundKind& kindOf(const ruleset::Wounds& wounds, const ruleset::DamageKinds* kinds, const Blow& blow) {
  if (kinds == nullptr) return *std::ranges::min_element(wounds.kinds, {}, &ruleset::WoundKind::severity);
  const auto typed = std::ranges::find_if(
      kinds->byType, [&](const auto& entry) { return !blow.type.empty() && text::sameName(entry.type, blow.type); });
  return wounds.kinds[typed == kinds->byType.end() ? kinds->fallback : typed->kind];
}

// A tag's name picks the first kind with that id or label, which may be an earlier one than is meant.
std::string_view nameOf(const ruleset::WoundKind& kind, const ruleset::Wounds& wounds) {
  const auto picked = std::ranges::find_if(wounds.kinds, [&](const ruleset::WoundKind& other) {
    return other.id == kind.id || text::sameName(other.label, kind.id);
  });
  return picked->id == kind.id ? kind.id : kind.label;
}

/// The tag so far, which names the gauge.
engine::TagWriter tagOn(const Gauge& gauge, std::string_view operation) {
  return engine::TagWriter(engine::TagKind::Sheet)
      .add("op", operation)
      .add(gauge.isTrack ? "track" : "pool", gauge.nameInTags);
}

/// Empty for a name that no tag can hold.
std::string finished(const engine::TagWriter& tag) { return tag.text().value_or(""); }

std::optional<ruleset::Index> woundTrackOf(const ruleset::Ruleset& rules, const Gauge& gauge) {
  const auto index = rules.sheet.live.tracks.find(gauge.id);
  return index && rules.sheet.live.tracks[*index].wounds ? index : std::nullopt;
}

}  // namespace

std::optional<GaugeReading> readGauge(const engine::Sheet& sheet, const Gauge& gauge) {
  if (!gauge.isTrack) {
    const auto pool = std::ranges::find(sheet.pools(), gauge.id, &engine::Pool::key);
    if (pool == sheet.pools().end()) return std::nullopt;
    return GaugeReading{.label = pool->label,
                        .left = static_cast<double>(pool->value),
                        .max = static_cast<double>(pool->max),
                        .temp = pool->temp};
  }
  const auto index = sheet.rules().live.tracks.find(gauge.id);
  if (!index) return std::nullopt;
  const ruleset::Track& declared = sheet.rules().live.tracks[*index];
  const engine::Track& track = sheet.tracks()[*index];
  if (track.hidden || !(track.max > track.min)) return std::nullopt;
  return GaugeReading{.kind = declared.wounds ? GaugeKind::WoundTrack : GaugeKind::PlainTrack,
                      .label = declared.label,
                      .left = track.max - track.value,
                      .max = track.max - track.min};
}

std::vector<WoundBox> boxesOf(const engine::Sheet& sheet, const Gauge& gauge) {
  const auto& tracks = sheet.rules().live.tracks;
  const auto index = gauge.isTrack ? tracks.find(gauge.id) : std::nullopt;
  if (!index || !tracks[*index].wounds) return {};
  const engine::Track& track = sheet.tracks()[*index];
  std::vector<WoundBox> boxes(track.marks.boxes.size());
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    if (const auto kind = track.marks.boxes[box]) boxes[box].mark = tracks[*index].wounds->kinds[*kind].label;
    if (box < track.levels.size()) boxes[box].level = track.levels[box].label;
  }
  return boxes;
}

Blow touchOn(const GaugeReading& reading) {
  return {.damage = reading.kind == GaugeKind::Pool ? std::ceil(reading.max / kTouchesToEmptyAPool) : 1};
}

std::string tagFor(const ruleset::Ruleset& rules, const Gauge& gauge, const Blow& blow) {
  const int points = text::floorWithin(blow.damage, 1, kLargestTagAmount);
  if (!gauge.isTrack) return finished(tagOn(gauge, "damage").add("amount", points));
  const auto track = woundTrackOf(rules, gauge);
  if (!track) return finished(tagOn(gauge, "track").add("by", points));

  const ruleset::Wounds& wounds = *rules.sheet.live.tracks[*track].wounds;
  const ruleset::DamageKinds* kinds = damageKindsOf(rules, *track);
  const int strength = kinds != nullptr && kinds->perPoint ? points : 1;
  engine::TagWriter tag = tagOn(gauge, "damage").add("kind", nameOf(kindOf(wounds, kinds, blow), wounds));
  return finished(wounds.indexed ? tag.add("amount", 1).add("box", strength) : tag.add("amount", strength));
}

std::string tagForHealing(const ruleset::Ruleset& rules, const Gauge& gauge, double amount) {
  const int points = text::floorWithin(amount, 1, kLargestTagAmount);
  if (!gauge.isTrack) return finished(tagOn(gauge, "restore").add("amount", points));
  return finished(woundTrackOf(rules, gauge) ? tagOn(gauge, "damage").add("amount", -1)
                                             : tagOn(gauge, "track").add("by", -points));
}

}  // namespace bombowa::game
