#pragma once

#include <cstdint>
#include <span>

#include "check/findings.h"
#include "format/shape.h"

// Checks of which keys an object has.
namespace bombowa::ruleset {

/// An object, and what its members turned out to be. Bits stand for the shape's keys, in order.
struct KeyCensus {
  json::Value object;
  const format::Shape* shape = nullptr;
  const format::Shape* family = nullptr;  ///< The Tagged of which `shape` is a variant.
  std::uint32_t present = 0;
  std::span<const json::Value> strays;  ///< Members with a key that the shape does not have.
};

/// Reports unknown keys, missing keys, and wrong choices among keys. A stray that seems to stand for a missing key is
/// one mistake, not two.
void checkKeys(const KeyCensus& census, Marks& marks, Findings& findings);

/// Which of an Either's objects this one is meant to be. Null, after a report, when that cannot be told.
[[nodiscard]] const format::Shape* chooseObject(json::Value object, const format::Shape& either, Findings& findings);

/// The variants that have this key.
[[nodiscard]] std::vector<std::string_view> variantsWith(const format::Shape& tagged, std::string_view key);

}  // namespace bombowa::ruleset
