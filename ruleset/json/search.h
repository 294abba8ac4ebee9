#pragma once

#include <string_view>

#include "json/document.h"

// From a place in a document's text to its values, and back.
namespace bombowa::json {

/// The innermost value at the offset, counting a member's key as part of it.
[[nodiscard]] Value valueAround(Value root, std::size_t offset);

/// Returns the value at an RFC 6901 pointer, or its nearest existing parent if it is missing.
[[nodiscard]] Value nearestTo(Value root, std::string_view pointer);

/// Where an element begins, or a member's key.
[[nodiscard]] inline std::uint32_t startOf(Value item) {
  return item.parent().isObject() ? item.keySpan().begin : item.span().begin;
}

[[nodiscard]] inline text::Span unquoted(text::Span token) { return {.begin = token.begin + 1, .end = token.end - 1}; }

/// Maps a byte offset in a string's decoded value to an offset in `source`. `token` is the string's range in `source`.
[[nodiscard]] std::uint32_t offsetInSource(std::string_view source, text::Span token, std::size_t offset);
/// Returns the range in `source` that spells `part`, which must point into the string's decoded value.
[[nodiscard]] text::Span spanInSource(std::string_view source, Value string, std::string_view part);

/// Calls `visit` for each value inside this one, in text order. The parser limits the depth.
template <class Visit>
void forEachWithin(Value container, const Visit& visit) {
  for (const Value child : container) {
    visit(child);
    forEachWithin(child, visit);
  }
}

}  // namespace bombowa::json
