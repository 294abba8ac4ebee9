#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/state.h"

namespace bombowa::game {

/// A pool or track of a sheet that can serve as health.
struct Gauge {
  bool isTrack = false;
  std::string id;
  /// What a tag must call it: the id, or the label when an earlier entry's label takes the id.
  std::string nameInTags;
};

enum class GaugeKind : std::uint8_t { Pool, WoundTrack, PlainTrack };

struct GaugeReading {
  GaugeKind kind = GaugeKind::Pool;
  std::string label;
  double left = 0;
  double max = 0;
  int temp = 0;
};

struct WoundBox {
  std::string mark;   // the kind's label; empty when clear
  std::string level;  // empty on numbered boxes
};

struct Blow {
  double damage = 1;
  std::string_view type;  // empty for untyped damage
};

/// Nothing when this sheet lacks it: hidden, or with no room at all.
[[nodiscard]] std::optional<GaugeReading> readGauge(const engine::Sheet& sheet, const Gauge& gauge);
/// Empty unless it is a wound track.
[[nodiscard]] std::vector<WoundBox> boxesOf(const engine::Sheet& sheet, const Gauge& gauge);

/// A goblin's touch: a tenth of a pool, rounded up, or one point on a track.
[[nodiscard]] Blow touchOn(const GaugeReading& reading);
/// The `[sheet: ...]` tag that lands the blow.
[[nodiscard]] std::string tagFor(const ruleset::Ruleset& rules, const Gauge& gauge, const Blow& blow);
/// The one that heals: a wound track takes one step, whatever the amount.
[[nodiscard]] std::string tagForHealing(const ruleset::Ruleset& rules, const Gauge& gauge, double amount);

}  // namespace bombowa::game
