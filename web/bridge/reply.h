#pragma once

#include <string>
#include <string_view>

#include "json/writer.h"

// What a bridge function returns: JSON text that holds a value or a refusal. `unwrap` in api/handle.ts reads it.
namespace bombowa::bridge {

/// `writeValue(json::Writer&)` writes one value.
template <class WriteValue>
[[nodiscard]] std::string answer(const WriteValue& writeValue) {
  json::Writer out;
  out.object([&] { writeValue(out.key("value")); });
  return out.text();
}

/// A success with nothing to tell.
[[nodiscard]] inline std::string done() { return "{}"; }

/// Becomes an Error with that `code`. The members that `writeDetails(json::Writer&)` adds become its properties.
template <class WriteDetails>
[[nodiscard]] std::string refusal(std::string_view code, std::string_view message, const WriteDetails& writeDetails) {
  json::Writer out;
  out.object(
      [&] { out.key("error").object([&] { writeDetails(out.member("code", code).member("message", message)); }); });
  return out.text();
}

[[nodiscard]] inline std::string refusal(std::string_view code, std::string_view message) {
  return refusal(code, message, [](json::Writer&) {});
}

}  // namespace bombowa::bridge
