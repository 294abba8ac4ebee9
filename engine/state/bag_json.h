#pragma once

#include "base/json_reader.h"
#include "json/writer.h"
#include "state/bag.h"

namespace bombowa::engine {

/// Reads a bag. Only its shape is checked, since the ruleset may have changed after an item was taken.
[[nodiscard]] Bag readBag(JsonReader& reader, json::Value value);
void writeBag(json::Writer& out, const Bag& bag);

}  // namespace bombowa::engine
