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

[[nodiscard]] inline bool touches(text::Span span, std::size_t offset) {
  return span.begin <= offset && offset <= span.end;
}

/// Whether only indentation stands before the offset, on a line that is not the first.
[[nodiscard]] bool startsLine(std::string_view text, std::size_t offset);

[[nodiscard]] Edit insertion(std::size_t offset, std::string text);

/// The edits are in text order and do not overlap.
[[nodiscard]] std::string applied(std::string_view text, std::span<const Edit> edits);

/// Whole, unlike a message's `quoted`.
[[nodiscard]] std::string jsonString(std::string_view text);
/// The same without the quotes around it.
[[nodiscard]] std::string escaped(std::string_view text);

}  // namespace bombowa::ruleset::assist
