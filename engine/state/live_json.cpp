#include "state/live_json.h"

#include "state/stored_json.h"

namespace bombowa::engine {

LiveState readLiveState(JsonReader& reader, json::Value value) {
  const auto count = [&](json::Value number) { return reader.smallInteger(number, 0, kMaxLiveNumber); };
  const auto pool = [&](json::Value entry) {
    reader.closedObject(entry, {"value", "temp"});
    return StoredPool{count(reader.need(entry, "value")), count(entry["temp"])};
  };
  const auto wounds = [&](json::Value entry) {
    reader.closedObject(entry, {"marks", "overflow"});
    return StoredWounds{reader.strings(reader.need(entry, "marks"), kMaxWoundBoxes), count(entry["overflow"])};
  };
  const auto track = [&](json::Value entry) { return reader.integer(entry, -kLargestExactInteger); };
  const auto meter = [&](json::Value entry) { return reader.smallInteger(entry, 0, kMostPractice); };
  const auto string = [&](json::Value entry) { return reader.string(entry); };

  const json::Value live =
      reader.closedObject(value, {"pools", "tracks", "wounds", "text", "conditions", "states", "progress"});
  return {.pools = readById(reader, live["pools"], pool),
          .tracks = readById(reader, live["tracks"], track),
          .wounds = readById(reader, live["wounds"], wounds),
          .text = readById(reader, live["text"], string),
          .conditions = reader.strings(live["conditions"]),
          .states = readById(reader, live["states"], string),
          .progress = readById(reader, live["progress"], meter)};
}

void writeLiveState(json::Writer& out, const LiveState& live) {
  const auto group = [&](std::string_view key, const auto& entries, const auto& writeContent) {
    if (!entries.empty()) writeById(out.key(key), entries, writeContent);
  };
  const auto plain = [&](const auto& content) { out.value(content); };
  out.object([&] {
    group("pools", live.pools, [&](const StoredPool& pool) {
      out.object([&] {
        out.member("value", pool.value);
        if (pool.temp > 0) out.member("temp", pool.temp);
      });
    });
    group("tracks", live.tracks, plain);
    group("wounds", live.wounds, [&](const StoredWounds& wounds) {
      out.object([&] {
        out.key("marks").array(wounds.marks);
        if (wounds.overflow > 0) out.member("overflow", wounds.overflow);
      });
    });
    group("text", live.text, plain);
    if (!live.conditions.empty()) out.key("conditions").array(live.conditions);
    group("states", live.states, plain);
    group("progress", live.progress, plain);
  });
}

}  // namespace bombowa::engine
