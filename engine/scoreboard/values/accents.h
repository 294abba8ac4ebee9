#pragma once

#include <string>
#include <string_view>

// "ó" is one code point or, as macOS often gives it, "o" and an accent. Names that differ only so are one name.
namespace bombowa::scoreboard {

/// A quick check that returns false when composed() would certainly leave the name unchanged.
[[nodiscard]] bool mayCompose(std::string_view name);
/// The name with each letter and its accents joined into one code point. Names are compared in this form.
[[nodiscard]] std::string composed(std::string_view name);

}  // namespace bombowa::scoreboard
