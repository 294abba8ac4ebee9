#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace bombowa::ruleset::assist {

struct Heading {
  int depth = 0;
  std::string name;  ///< A key, or an id.
  std::string label;
  text::Span span;
};

/// Returns the outline in text order: the top-level blocks, everything with an id, and the keys that lead to those.
[[nodiscard]] std::vector<Heading> outlineOf(std::string_view text);

/// Returns the range to select for an RFC 6901 pointer. If the value is missing, its nearest existing parent is used.
[[nodiscard]] std::optional<text::Span> spanAtPointer(std::string_view text, std::string_view pointer);

}  // namespace bombowa::ruleset::assist
