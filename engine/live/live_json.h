#pragma once

#include "json/writer.h"
#include "live/live_state.h"
#include "table/json_reader.h"

// Live state in the shape that Marinara stores. Reading is strict, since only a save holds any.
namespace bombowa::engine {

[[nodiscard]] LiveState readLiveState(JsonReader& reader, json::Value value);
void writeLiveState(json::Writer& out, const LiveState& live);

}  // namespace bombowa::engine
