#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/shape.h"
#include "json/document.h"

// Snippets are texts to insert, made from the format description. A tab stands for one level of indentation.
namespace bombowa::ruleset::assist {

/// These markers surround each part that the author should fill in. Neither character can occur in JSON.
inline constexpr char kStopBegin = '\x01';
inline constexpr char kStopEnd = '\x02';

enum class Filling : std::uint8_t {
  Stops,   ///< Marks the parts for the author to fill in.
  Sample,  ///< Uses well-formed sample values, so that the validator's rules examine them.
};

/// Returns a snippet for a value, with all of its required keys.
[[nodiscard]] std::string valueSnippet(const format::Shape& shape, Filling filling = Filling::Stops);
/// Returns a snippet of the form `"key": value`.
[[nodiscard]] std::string memberSnippet(const format::Key& key, Filling filling = Filling::Stops);
/// Returns a snippet for each required key that the object lacks. A variant's tag is filled in.
[[nodiscard]] std::vector<std::string> missingMembers(const format::Shape& shape, json::Value object,
                                                      Filling filling = Filling::Stops);

[[nodiscard]] std::string stopAround(std::string_view text);

}  // namespace bombowa::ruleset::assist
