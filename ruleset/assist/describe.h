#pragma once

#include <optional>
#include <vector>

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// What the description says of one value of a document.
struct Described {
  const format::Shape* shape = nullptr;   ///< Null where it says nothing.
  const format::Key* key = nullptr;       ///< Of a member.
  const format::Shape* tagged = nullptr;  ///< Of which this is the tag.
};

[[nodiscard]] Described describe(const format::Shape& root, json::Value value);

/// The shapes that a container may be growing into: its variant, or the options that its keys so far fit best.
[[nodiscard]] std::vector<const format::Shape*> readingsOf(const format::Shape& shape, json::Value container);

/// An Either's options, or else the shape itself.
[[nodiscard]] std::vector<const format::Shape*> optionsOf(const format::Shape& shape);

struct Help {
  text::Span span;
  Described described;
  bool isElement = false;  ///< `described.key` is that of the list or map around it.
  int minor = 0;           ///< The newest Capability API that it, or anything around it, needs.
  format::Depth depth = format::Depth::Simulated;
  bool isPartlyChecked = false;
};

/// For the key, the scalar or the empty container at the offset.
[[nodiscard]] std::optional<Help> helpAt(const Source& source, std::size_t offset);

struct UncheckedBlock {
  Place place;
  bool isPartlyChecked = false;
  std::vector<std::string> opaqueKeys{};  ///< Of one that is: its members that are not.
};

[[nodiscard]] std::vector<UncheckedBlock> uncheckedBlocksOf(const Source& source);

}  // namespace bombowa::ruleset::assist
