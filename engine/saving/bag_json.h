#pragma once

#include "json/writer.h"
#include "live/bag.h"
#include "table/json_reader.h"

namespace bombowa::engine {

/// Only its shape is checked, since the ruleset may have changed since an item was taken.
[[nodiscard]] Bag readBag(JsonReader& reader, json::Value value);
void writeBag(json::Writer& out, const Bag& bag);

}  // namespace bombowa::engine
