#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/sheet.h"

namespace bombowa::engine {

using ruleset::Index;
using ruleset::Scalar;

template <class Content>
using ById = std::map<std::string, Content, std::less<>>;

/// Finds the entry with that id. Returns null if there is none.
template <class Content>
[[nodiscard]] const Content* lookUp(const ById<Content>& entries, std::string_view id) {
  const auto found = entries.find(id);
  return found == entries.end() ? nullptr : &found->second;
}

using Row = ById<Scalar>;

/// A player's choices for a character, as Marinara stores them: by id, not clamped and not checked against the ruleset.
struct Build {
  ById<double> abilities;
  ById<std::string> skills, saves;  ///< Tier ids.
  ById<double> bonuses;
  ById<Scalar> fields;
  ById<std::vector<Row>> lists;
  ById<std::string> unknown;  ///< Other keys, each as JSON text.
  bool operator==(const Build&) const = default;
};

struct StoredSheet {
  double version = 1;  ///< The ruleset's `sheet.version` when the sheet was written.
  Build build;
  ById<std::string> unknown;  ///< Other keys, each as JSON text.
  bool operator==(const StoredSheet&) const = default;
};

/// The size limit of a stored sheet, as compact JSON.
inline constexpr std::size_t kMaxSheetBytes = 65536;

/// Makes a sheet with each ability at its default and each field at its blank value.
[[nodiscard]] StoredSheet blankSheet(const ruleset::Sheet& rules);

}  // namespace bombowa::engine
