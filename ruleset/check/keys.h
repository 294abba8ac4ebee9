#pragma once

#include <span>

#include "check/findings.h"
#include "format/format.h"

// Checks of which keys an object has.
namespace bombowa::ruleset {

/// Which keys an object has. In each bit set, the bits stand for the shape's keys in order.
struct KeyCensus {
  json::Value object;
  const format::Shape* shape = nullptr;
  const format::Shape* family = nullptr;  ///< The Tagged shape of which `shape` is a variant.
  format::KeySet present;
  std::span<const json::Value> strays;  ///< Members with a key that the shape does not have.
};

/// Reports unknown keys, missing keys and invalid combinations of keys. An unknown key that looks like a missing one
/// gives one error, not two.
void checkKeys(const KeyCensus& census, Marks& marks, Findings& findings);

/// Returns which of an Either shape's object options the value is meant to be. If that is unclear, it reports an error
/// and returns null.
[[nodiscard]] const format::Shape* chooseObject(json::Value object, const format::Shape& either, Findings& findings);

/// The variants that have this key.
[[nodiscard]] std::vector<std::string_view> variantsWith(const format::Shape& tagged, std::string_view key);

}  // namespace bombowa::ruleset
