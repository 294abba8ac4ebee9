#pragma once

#include <optional>

#include "read/context.h"

// Catalogs are not checked in depth. These read from them what other rules need.
namespace bombowa::ruleset {

/// The element of `list` with that id. Reports an unknown one, unless the list is damaged.
std::optional<Node> resolveElement(Context& context, const Name& name, const Node& list);

/// `path` is "catalog/entry". Entries that are borrowed, or kept in another file, cannot be looked up.
void requireCatalogEntry(Context& context, const Node& path);

/// Whether picking some entry in the builder writes this value into this field.
[[nodiscard]] bool catalogsGrant(const Node& catalogs, std::string_view field, std::string_view value);

void noteCatalogVersions(Findings& findings, const Node& catalogs);

}  // namespace bombowa::ruleset
