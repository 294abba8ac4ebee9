#pragma once

#include "base/json_reader.h"
#include "json/writer.h"
#include "state/clock.h"

namespace bombowa::engine {

/// Reads clocks. It checks only the limits that all rulesets share, as the ruleset may have changed since they began.
[[nodiscard]] Clocks readClocks(JsonReader& reader, json::Value value);
void writeClocks(json::Writer& out, const Clocks& clocks);

}  // namespace bombowa::engine
