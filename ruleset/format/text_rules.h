#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/shape.h"

namespace bombowa::ruleset::format {

/// The first piece of the text that may not go into a prompt, such as "[" or a line break.
[[nodiscard]] std::optional<std::string_view> firstUnsafe(std::string_view text);
/// The first line break or control character.
[[nodiscard]] std::optional<char32_t> firstControl(std::string_view text);

/// Returns whether a name is spelt as its rule requires. Always true for a rule that is not about names.
[[nodiscard]] bool isSpeltAs(TextRule rule, std::string_view text);

/// The text as a name of lower-case letters and digits, with `separator` between its words.
[[nodiscard]] std::string respelt(std::string_view text, char separator);

/// The shape's rule as a regular expression, for the schema. Empty for plain text.
[[nodiscard]] std::string patternOf(const Shape& shape);

}  // namespace bombowa::ruleset::format
