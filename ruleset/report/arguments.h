#pragma once

#include <span>
#include <string>
#include <string_view>

#include "json/document.h"
#include "messages/phrase.h"

namespace bombowa::ruleset {

/// Names separated by commas: the first few, when there are many.
[[nodiscard]] std::string listed(std::span<const std::string_view> names);
/// Formats a code point, as in "U+00A0".
[[nodiscard]] std::string codePointName(char32_t codePoint);
/// The keys that lead to a value, without indexes: "sheet.live.pools.max".
[[nodiscard]] std::string keyPath(json::Value value);

}  // namespace bombowa::ruleset
