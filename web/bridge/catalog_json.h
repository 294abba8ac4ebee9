#pragma once

#include "json/writer.h"
#include "model/ruleset.h"

// What the picker and the bag both show. The types are in api/catalog-types.ts.
namespace bombowa::bridge {

/// The members `id`, `label`, `value` and `text`.
void writeCellMembers(json::Writer& out, const ruleset::TypedValue& column, const ruleset::Scalar& value);
/// Null for an entry that is no item.
void writeItemView(json::Writer& out, const ruleset::Ruleset& rules, const ruleset::CatalogEntry* entry);

}  // namespace bombowa::bridge
