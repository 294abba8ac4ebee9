// Finds an enumerator by the word that a file uses for it: "max-only" and "maxOnly" both name `MaxOnly`.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "text/strings.h"

namespace bombowa::ruleset::format {

/// Gets an enumerator's name from the compiler's name for this function, which ends in, say, "::MaxOnly]". It is empty
/// for a value without a name.
template <auto Value>
consteval std::string_view enumeratorName() {
  const std::string_view function = __PRETTY_FUNCTION__;
  const std::string_view last = function.substr(function.find_last_of(":)") + 1);
  return text::isAsciiLetter(last.front()) ? last.substr(0, last.size() - 1) : "";
}

inline constexpr std::size_t kMostEnumerators = 28;

template <class Enum>
inline constexpr auto kEnumeratorNames =  // NOLINT(bugprone-dynamic-static-initializers): it is constexpr
    []<std::size_t... Values>(std::index_sequence<Values...>) {
      return std::array{enumeratorName<static_cast<Enum>(Values)>()...};
    }(std::make_index_sequence<kMostEnumerators>());

constexpr bool spellsName(std::string_view word, std::string_view name) {
  for (const char letter : word) {
    if (letter == '-') continue;
    if (name.empty() || text::asciiLower(letter) != text::asciiLower(name.front())) return false;
    name.remove_prefix(1);
  }
  return name.empty();
}

template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> enumeratorFor(std::string_view word) {
  for (std::size_t value = 0; value < kMostEnumerators && !word.empty(); ++value) {
    if (spellsName(word, kEnumeratorNames<Enum>.at(value))) return static_cast<Enum>(value);
  }
  return std::nullopt;
}

}  // namespace bombowa::ruleset::format
