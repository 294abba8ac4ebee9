#include "state/clock_json.h"

#include <algorithm>

#include "state/messages.h"
#include "text/strings.h"

namespace bombowa::engine {

Clocks readClocks(JsonReader& reader, json::Value value) {
  constexpr std::size_t kMostClocks = 12;
  constexpr int kFewestSegments = 2;
  constexpr int kMostSegments = 12;
  Clocks clocks;
  for (const json::Value entry : reader.array(value, kMostClocks)) {
    reader.closedObject(entry, {"name", "size", "filled"});
    Clock clock{.name = reader.string(reader.need(entry, "name")),
                .size = reader.smallInteger(reader.need(entry, "size"), kFewestSegments, kMostSegments)};
    clock.filled = reader.smallInteger(reader.need(entry, "filled"), 0, clock.size);
    const auto isNamesake = [&](const Clock& other) { return text::sameName(other.name, clock.name); };
    if (!isLegalClockName(clock.name) || std::ranges::any_of(clocks, isNamesake)) {
      reader.rejectValue(entry["name"], fault::kDamagedValue);
    }
    clocks.push_back(std::move(clock));
  }
  return clocks;
}

void writeClocks(json::Writer& out, const Clocks& clocks) {
  out.array(clocks, [&](const Clock& clock) {
    out.object([&] { out.member("name", clock.name).member("size", clock.size).member("filled", clock.filled); });
  });
}

}  // namespace bombowa::engine
