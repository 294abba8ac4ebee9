#include <algorithm>

#include "bridge/sheet_view.h"
#include "sheet/display.h"

namespace bombowa::bridge {
namespace {

using engine::Sheet;
using ruleset::Index;

void writePool(json::Writer& out, const Sheet& sheet, const engine::Pool& pool) {
  out.object([&] {
    out.member("key", pool.key).member("label", pool.label).member("value", pool.value).member("max", pool.max);
    out.member("temp", pool.temp).member("allowsTemp", pool.allowsTemp).member("text", poolText(pool).english());
    out.member("list", pool.declared ? std::nullopt : std::optional{sheet.rules().lists[pool.list].id});
    if (const std::string_view unit = poolUnit(sheet.rules(), pool); !unit.empty()) out.member("unit", unit);
  });
}

void writeWoundMembers(json::Writer& out, const ruleset::Wounds& rules, const engine::Track& track) {
  std::vector<ruleset::WoundKind> ladder(rules.kinds.begin(), rules.kinds.end());
  std::ranges::sort(ladder, {}, &ruleset::WoundKind::severity);
  out.key("boxes").beginArray();
  for (std::size_t at = 0; at < track.marks.boxes.size(); ++at) {
    const bool isNamed = !track.levels.empty();
    out.beginObject().member("label", isNamed ? track.levels[at].label : std::to_string(at + 1));
    out.member("penalty", isNamed ? std::optional{track.levels[at].penalty} : std::nullopt).key("mark");
    if (const std::optional<Index> mark = track.marks.boxes[at]) {
      const auto& kind = rules.kinds[*mark];
      const auto rank = std::ranges::find(ladder, kind.severity, &ruleset::WoundKind::severity) - ladder.begin();
      out.object([&] { writeNames(out, kind).member("rank", rank); });
    } else {
      out.null();
    }
    out.endObject();
  }
  out.endArray().member("marked", track.marks.marked()).member("overflow", track.marks.overflow);
  out.member("penalty", track.penalty).member("indexed", rules.indexed);
  out.key("kinds").array(ladder, [&](const auto& kind) { writeNamed(out, kind); });
}

}  // namespace

void writeLiveMembers(json::Writer& out, const Sheet& sheet) {
  const ruleset::Live& rules = sheet.rules().live;
  const auto& tracks = sheet.tracks();
  out.key("pools").array(sheet.pools(), [&](const engine::Pool& pool) { writePool(out, sheet, pool); });

  const auto isShownPlain = [&](Index at) {
    const bool awaitsAMove = rules.tracks[at].showWhenSet && tracks[at].value == tracks[at].start;
    return !rules.tracks[at].wounds && !tracks[at].hidden && !awaitsAMove;
  };
  writeEach(out.key("tracks"), rules.tracks, isShownPlain, [&](Index at) {
    out.member("value", tracks[at].value).member("min", tracks[at].min).member("max", tracks[at].max);
  });
  writeEach(
      out.key("woundTracks"), rules.tracks, [&](Index at) { return rules.tracks[at].wounds.has_value(); },
      [&](Index at) { writeWoundMembers(out, *rules.tracks[at].wounds, tracks[at]); });
  writeEach(
      out.key("states"), rules.states, [&](Index at) { return sheet.state(at).has_value(); },
      [&](Index at) {
        const ruleset::Choice& held = rules.states[at].values[*sheet.state(at)];
        writeChoices(out.member("value", held.value).member("text", held.label).key("values"), rules.states[at].values);
      });
  writeEach(
      out.key("conditions"), rules.conditions, [](Index) { return true; },
      [&](Index at) { out.member("on", sheet.hasCondition(at)).member("pickable", rules.conditions[at].pickable); });
  writeEach(
      out.key("notes"), rules.text, [&](Index at) { return !sheet.hides(rules.text[at].hideWhen); },
      [&](Index at) { out.member("text", sheet.note(at)).member("maxLength", rules.text[at].maxLength); });
}

}  // namespace bombowa::bridge
