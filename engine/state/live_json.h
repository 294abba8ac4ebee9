#pragma once

#include "base/json_reader.h"
#include "json/writer.h"
#include "state/live_state.h"

// Live state in the shape that Marinara stores. Reading is strict, because live state is read only from saves.
namespace bombowa::engine {

[[nodiscard]] LiveState readLiveState(JsonReader& reader, json::Value value);
void writeLiveState(json::Writer& out, const LiveState& live);

}  // namespace bombowa::engine
