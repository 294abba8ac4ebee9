#pragma once

#include <string>
#include <string_view>

// "ó" is one code point or, as macOS often gives it, "o" and an accent. Names that differ only so are one name.
namespace bombowa::scoreboard {

/// False when `composed` is sure to give the name back.
[[nodiscard]] bool mayCompose(std::string_view name);
/// The form in which names are compared.
[[nodiscard]] std::string composed(std::string_view name);

}  // namespace bombowa::scoreboard
