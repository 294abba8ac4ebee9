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

/// In text order: the blocks at the top, all that has an id, and the keys that lead to it.
[[nodiscard]] std::vector<Heading> outlineOf(std::string_view text);

/// What to select for the value at an RFC 6901 pointer, or for the nearest that would hold it.
[[nodiscard]] std::optional<text::Span> spanAtPointer(std::string_view text, std::string_view pointer);

}  // namespace bombowa::ruleset::assist
