#pragma once

#include <string>
#include <string_view>

#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::game {

/// Tags have no escapes, so a name that holds one kind of quote goes inside the other.
[[nodiscard]] inline std::string attribute(std::string_view key, std::string_view value) {
  const std::string_view quote = value.contains('"') ? "'" : "\"";
  return text::concat({" ", key, "=", quote, value, quote});
}

[[nodiscard]] inline std::string attribute(std::string_view key, int value) {
  return attribute(key, text::numberText(value));
}

[[nodiscard]] inline std::string sheetTag(std::string_view operation, std::string_view attributes) {
  return text::concat({"[sheet:", attribute("op", operation), attributes, "]"});
}

}  // namespace bombowa::game
