#pragma once

#include <span>
#include <string_view>

#include "check/findings.h"
#include "format/shape.h"

// Checks of single values against the description.
namespace bombowa::ruleset {

/// Whether a value of this JSON type could have the shape.
[[nodiscard]] bool admits(const format::Shape& shape, json::Type type);
void reportWrongType(json::Value value, const format::Shape& shape, Findings& findings);

[[nodiscard]] bool numberFits(json::Value value, const format::Shape& shape);
void reportNumber(json::Value value, const format::Shape& shape, Findings& findings);

[[nodiscard]] bool textFits(std::string_view text, const format::Shape& shape);
/// Reports what is wrong with a text. It is the spot's key if the spot underlines the key, and otherwise its value.
void reportText(const Spot& spot, const format::Shape& shape, Findings& findings);

void reportWord(json::Value value, std::span<const std::string_view> allowed, Findings& findings);

}  // namespace bombowa::ruleset
