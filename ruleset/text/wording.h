#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/translation.h"

namespace bombowa::text {

/// Puts the arguments in place of "{0}" to "{9}". Other braces stay, and an argument is never searched for more.
[[nodiscard]] std::string fill(std::string_view pattern, std::span<const std::string> arguments);

/// A command's syntax with each placeholder, such as "<pool>", translated. It must hold no user's text.
[[nodiscard]] std::string translatedSyntax(std::string_view syntax, const Translation& translated);

/// A user's text, short enough for a message: cut to that many UTF-16 units, with "…" where something was left out.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t units = 60);

}  // namespace bombowa::text
