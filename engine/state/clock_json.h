#pragma once

#include "base/json_reader.h"
#include "json/writer.h"
#include "state/clock.h"

namespace bombowa::engine {

/// Held to what any ruleset allows, since the one in use may have changed after a clock was made.
[[nodiscard]] Clocks readClocks(JsonReader& reader, json::Value value);
void writeClocks(json::Writer& out, const Clocks& clocks);

}  // namespace bombowa::engine
