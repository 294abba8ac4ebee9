#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/refusal.h"
#include "sheet/sheet.h"
#include "text/strings.h"

// Looks up the names in a tag among the ruleset's declarations.
namespace bombowa::engine {

/// Finds the first declaration whose id or label is `name`, among those for which `exists(index)` is true.
template <class Declarations, class Exists>
[[nodiscard]] std::optional<Index> findNamed(const Declarations& declarations, std::string_view name,
                                             const Exists& exists) {
  const std::string wanted = text::comparableName(name);
  for (Index at = 0; at < declarations.size(); ++at) {
    const ruleset::Declaration& declared = declarations[at];
    if (exists(at) && (declared.id == wanted || text::comparableName(declared.label) == wanted)) return at;
  }
  return std::nullopt;
}

template <class Declarations>
[[nodiscard]] std::optional<Index> findNamed(const Declarations& declarations, std::string_view name) {
  return findNamed(declarations, name, [](Index) { return true; });
}

/// Finds a declaration by id, or by label if no id matches.
template <class Declarations>
[[nodiscard]] std::optional<Index> findByIdThenLabel(const Declarations& declarations, std::string_view name) {
  const std::optional<Index> byId = declarations.find(text::comparableName(name));
  return byId ? byId : findNamed(declarations, name);
}

/// Finds a pool by name and returns its index in Sheet::pools().
[[nodiscard]] Attempt<Index> findPool(const Sheet& sheet, std::string_view name);
/// A hidden track or state is not found.
[[nodiscard]] std::optional<Index> findTrack(const Sheet& sheet, std::string_view name);
[[nodiscard]] std::optional<Index> findState(const Sheet& sheet, std::string_view name);
[[nodiscard]] std::optional<Index> findStateValue(const ruleset::State& state, std::string_view name);

}  // namespace bombowa::engine
