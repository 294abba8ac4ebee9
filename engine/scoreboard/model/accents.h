#pragma once

#include <string>
#include <string_view>

// "ó" is one code point or, as macOS often gives it, "o" and an accent. Names that differ only so are one name.
namespace bombowa::scoreboard {

/// False when `composed` is sure to give the name back.
[[nodiscard]] bool mayCompose(std::string_view name);
/// The form in which names are compared.
[[nodiscard]] std::string composed(std::string_view name);

[[nodiscard]] inline bool composesTo(std::string_view name, std::string_view composedName) {
  return name == composedName || (mayCompose(name) && composed(name) == composedName);
}

}  // namespace bombowa::scoreboard
