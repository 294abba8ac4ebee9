#pragma once

#include <optional>
#include <set>
#include <utility>

#include "read/context.h"

// For the rules that look into catalogs before those are read, as a list's do.
namespace bombowa::ruleset {

/// The element of `list` with that id. Reports an unknown one, unless the list is damaged.
std::optional<Node> resolveElement(Context& context, const Name& name, const Node& list);

/// Neither sound nor absent.
[[nodiscard]] inline bool isInDoubt(const Node& node) { return !node && !node.absent(); }

/// What stands before and after the slash, as in "catalog/entry".
[[nodiscard]] std::pair<Name, Name> halvesOf(const Name& path);

/// `path` is "catalog/entry". Entries that are borrowed, or kept in another file, cannot be looked up.
void requireCatalogEntry(Context& context, const Node& path);

/// Pairs of a field's id and a value.
using FieldValues = std::set<std::pair<std::string_view, std::string_view>>;
/// What picking entries in the builder can write.
[[nodiscard]] FieldValues grantedValues(json::Value catalogs);

}  // namespace bombowa::ruleset
