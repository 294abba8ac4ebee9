#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/span.h"

// What an editor asks about a text. Every answer is data: ranges of that text, and edits to it.
namespace bombowa::ruleset::assist {

struct Edit {
  text::Span span;
  std::string insert;
};

[[nodiscard]] Edit insertion(std::size_t offset, std::string text);

/// The edits are in text order and do not overlap.
[[nodiscard]] std::string applied(std::string_view text, std::span<const Edit> edits);

/// Whole, unlike a message's `quoted`.
[[nodiscard]] std::string jsonString(std::string_view text);

}  // namespace bombowa::ruleset::assist
