#pragma once

#include <optional>
#include <set>
#include <utility>

#include "read/context.h"

// Helpers for rules that look into catalogs before the catalogs are read, such as the rules for lists.
namespace bombowa::ruleset {

/// The element of `list` with that id. Reports an unknown one, unless the list is damaged.
std::optional<Node> resolveElement(Context& context, const Name& name, const Node& list);

/// Returns whether the node is neither sound nor absent, which means that a mistake affects it.
[[nodiscard]] inline bool isInDoubt(const Node& node) { return !node && !node.absent(); }

/// Splits a name such as "catalog/entry" at the slash.
[[nodiscard]] std::pair<Name, Name> halvesOf(const Name& path);

/// Checks that `path`, written "catalog/entry", names an entry. Borrowed entries and those in another file are not
/// checked.
void requireCatalogEntry(Context& context, const Node& path);

/// Pairs of a field's id and a value.
using FieldValues = std::set<std::pair<std::string_view, std::string_view>>;
/// Returns the field values that picking entries in the builder can set.
[[nodiscard]] FieldValues grantedValues(json::Value catalogs);

}  // namespace bombowa::ruleset
