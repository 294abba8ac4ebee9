#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "json/document.h"
#include "text/numbers.h"

namespace bombowa::ruleset {

/// A user's text in quotes, cut short, with line breaks and the like escaped.
[[nodiscard]] std::string quoted(std::string_view text);
/// A value as it is written in JSON, without a container's content.
[[nodiscard]] std::string shown(json::Value value);
/// Names separated by commas: the first few, when there are many.
[[nodiscard]] std::string listed(std::span<const std::string_view> names);
/// Such as "U+00A0".
[[nodiscard]] std::string codePointName(char32_t codePoint);
/// The keys that lead to a value, without indexes: "sheet.live.pools.max".
[[nodiscard]] std::string keyPath(json::Value value);

/// Converts implicitly, so that a rule can list names and numbers side by side.
struct Argument {
  std::string text;

  template <std::convertible_to<std::string_view> Text>
  Argument(const Text& name) : text(std::string_view(name)) {}
  Argument(double number) : text(text::numberText(number)) {}
  template <std::integral Integer>
  Argument(Integer number) : Argument(static_cast<double>(number)) {}
  Argument(json::Value value) : text(shown(value)) {}
};
using Arguments = std::initializer_list<Argument>;

}  // namespace bombowa::ruleset
