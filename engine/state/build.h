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

/// Null when the id is not there.
template <class Content>
[[nodiscard]] const Content* lookUp(const ById<Content>& entries, std::string_view id) {
  const auto found = entries.find(id);
  return found == entries.end() ? nullptr : &found->second;
}

using Row = ById<Scalar>;

/// What a player chose, as Marinara stores it: by id, unclamped, and with no regard to what the ruleset declares.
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
  double version = 1;  ///< The layout that it was written for.
  Build build;
  ById<std::string> unknown;  ///< Other keys, each as JSON text.
  bool operator==(const StoredSheet&) const = default;
};

/// As compact JSON.
inline constexpr std::size_t kMaxSheetBytes = 65536;

/// Each ability at its default and each field at its blank value.
[[nodiscard]] StoredSheet blankSheet(const ruleset::Sheet& rules);

}  // namespace bombowa::engine
