#include "sheet/starting_values.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kMaxPools = 600;
constexpr int kMostLevelsFromOneRow = 16;
constexpr int kWorstPenalty = -1000;

void insertLevels(std::vector<ruleset::WoundLevel>& levels, int count, int penalty) {
  const auto firstWorse = std::ranges::find_if(levels, [&](const auto& level) { return level.penalty < penalty; });
  const bool hasEqual = firstWorse != levels.begin() && std::prev(firstWorse)->penalty == penalty;
  const ruleset::WoundLevel level{hasEqual ? std::prev(firstWorse)->label : std::to_string(penalty), penalty};
  levels.insert(firstWorse, static_cast<std::size_t>(count), level);
  if (levels.size() > kMaxWoundBoxes) levels.resize(kMaxWoundBoxes);
}

std::vector<ruleset::WoundLevel> lengthenedLevels(const Sources& sources, const ruleset::Wounds& wounds) {
  std::vector<ruleset::WoundLevel> levels = wounds.levels;
  if (!wounds.extra || sources.build.lists[wounds.extra->list].hidden) return levels;
  const auto& [list, countColumn, penaltyColumn] = *wounds.extra;
  const auto& columns = sources.rules.lists[list].columns;
  for (const auto& cells : sources.build.lists[list].cells) {
    const double count = numberCell(columns[countColumn], cells[countColumn]);
    const double penalty = text::roundHalfUp(numberCell(columns[penaltyColumn], cells[penaltyColumn]));
    insertLevels(levels, text::floorWithin(count, 0, kMostLevelsFromOneRow),
                 text::floorWithin(penalty, kWorstPenalty, 0));
  }
  return levels;
}

std::optional<Pool> declaredPool(const RestingNumbers& numbers, Index at) {
  const auto& rules = numbers.sources().rules.live.pools[at];
  const int max = text::floorWithin(numbers.read(rules.max), 0, kMaxLiveNumber);
  if (max == 0 || numbers.sources().build.hides(rules.hideWhen)) return std::nullopt;
  int start = rules.startsEmpty ? 0 : max;
  if (rules.startFrom) start = text::floorWithin(numbers.read(*rules.startFrom), 0, max);
  return Pool{.key = rules.id,
              .label = rules.label,
              .declared = at,
              .allowsTemp = rules.allowTemp,
              .max = max,
              .start = start,
              .value = start};
}

void addRowPools(const Sources& sources, Index listAt, std::vector<Pool>& pools) {
  const auto& list = sources.rules.lists[listAt];
  const auto& rows = sources.build.lists[listAt];
  if (!list.pools || rows.hidden) return;
  std::set<std::string> keys;
  for (Index row = 0; row < rows.cells.size() && pools.size() < kMaxPools; ++row) {
    const std::string_view name = text::trim(textIn(rows.cells[row][list.pools->nameColumn]));
    const int max = text::floorWithin(numberIn(rows.cells[row][list.pools->maxColumn]), 0, kMaxLiveNumber);
    if (name.empty() || max == 0) continue;
    const auto [key, isNew] = keys.insert(text::concat({list.id, ":", text::comparableName(name)}));
    if (!isNew) continue;
    pools.push_back(
        {.key = *key, .label = std::string(name), .list = listAt, .row = row, .max = max, .start = max, .value = max});
  }
}

/// Rounds down and clamps; NaN gives `low`. The result is a double, because a track's limits may not fit in an int.
double wholeWithin(double number, double low, double high) {
  return number > low ? std::max(low, std::min(std::floor(number), high)) : low;
}

Track plainTrack(const RestingNumbers& numbers, const ruleset::Track& rules) {
  const double wantedMax = numbers.read(rules.max);
  const double max = rules.maxIsNumber ? wantedMax : wholeWithin(wantedMax, rules.min, kMaxLiveNumber);
  const double wantedStart = rules.startFrom ? numbers.read(*rules.startFrom) : rules.start;
  const double start = wholeWithin(wantedStart, rules.min, max);
  return {.hidden = numbers.sources().build.hides(rules.hideWhen),
          .min = rules.min,
          .max = max,
          .start = start,
          .value = start};
}

Track woundTrack(const RestingNumbers& numbers, const ruleset::Track& rules,
                 std::span<const ruleset::WoundLevel> levels) {
  const int length = rules.wounds->boxes ? text::floorWithin(numbers.read(rules.max), 0, kMaxWoundBoxes)
                                         : static_cast<int>(levels.size());
  Track track{.max = static_cast<double>(length), .levels = levels};
  track.marks.boxes.resize(static_cast<std::size_t>(length));
  track.penalty = woundPenalty(*rules.wounds, levels, track.marks);
  return track;
}

}  // namespace

WoundLevels woundLevels(const Sources& sources) {
  WoundLevels levels;
  for (const auto& track : sources.rules.live.tracks) {
    levels.push_back(track.wounds ? lengthenedLevels(sources, *track.wounds) : WoundLevels::value_type());
  }
  return levels;
}

LiveValues startingValues(const RestingNumbers& numbers, const WoundLevels& levels) {
  const Sources& sources = numbers.sources();
  const auto& rules = sources.rules.live;
  LiveValues values{.poolAt = std::vector<std::optional<Index>>(rules.pools.size())};
  for (Index at = 0; at < rules.pools.size(); ++at) {
    if (auto pool = declaredPool(numbers, at)) {
      values.poolAt[at] = static_cast<Index>(values.pools.size());
      values.pools.push_back(std::move(*pool));
    }
  }
  for (Index list = 0; list < sources.rules.lists.size(); ++list) addRowPools(sources, list, values.pools);
  for (Index at = 0; at < rules.tracks.size(); ++at) {
    const auto& track = rules.tracks[at];
    values.tracks.push_back(track.wounds ? woundTrack(numbers, track, levels[at]) : plainTrack(numbers, track));
  }
  for (const auto& state : rules.states) {
    values.states.push_back(sources.build.hides(state.hideWhen) ? std::nullopt : std::optional{state.start});
  }
  return values;
}

}  // namespace bombowa::engine
