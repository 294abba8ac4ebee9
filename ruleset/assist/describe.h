#pragma once

#include <optional>
#include <vector>

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// What the format description (see format/shape.h) says about one value in a document.
struct Described {
  const format::Shape* shape = nullptr;   ///< Null if the format does not describe the value.
  const format::Key* key = nullptr;       ///< Set if the value is an object's member.
  const format::Shape* tagged = nullptr;  ///< The tagged shape whose variant this value selects, if any.
};

[[nodiscard]] Described describe(const format::Shape& root, json::Value value);

/// Returns the shapes that an unfinished container may become: its variant, or the options that best fit its keys.
[[nodiscard]] std::vector<const format::Shape*> readingsOf(const format::Shape& shape, json::Value container);

/// Returns the options of an Either shape, or the shape itself for any other form.
[[nodiscard]] std::vector<const format::Shape*> optionsOf(const format::Shape& shape);

struct Help {
  text::Span span;
  Described described;
  bool isElement = false;  ///< If true, `described.key` is the key of the enclosing list or map.
  int minor = 0;           ///< The highest Capability API minor version needed by the value or its parents.
  format::Depth depth = format::Depth::Simulated;
};

/// Returns help for the key, scalar or empty container at the offset.
[[nodiscard]] std::optional<Help> helpAt(const Source& source, std::size_t offset);

}  // namespace bombowa::ruleset::assist
