#pragma once

#include <optional>
#include <set>

#include "read/context.h"

// Catalogs are not checked in depth. These read from them what other rules need.
namespace bombowa::ruleset {

/// The element of `list` with that id. Reports an unknown one, unless the list is damaged.
std::optional<Node> resolveElement(Context& context, const Name& name, const Node& list);

/// `path` is "catalog/entry". Entries that are borrowed, or kept in another file, cannot be looked up.
void requireCatalogEntry(Context& context, const Node& path);

/// Pairs of a field's id and a value.
using FieldValues = std::set<std::pair<std::string_view, std::string_view>>;
/// What picking entries in the builder can write.
[[nodiscard]] FieldValues grantedValues(const Node& catalogs);

void noteCatalogVersions(Findings& findings, const Node& catalogs);

}  // namespace bombowa::ruleset
