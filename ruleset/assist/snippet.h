#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/shape.h"
#include "json/document.h"

// Text to insert, made from the description. A tab stands for one level of indentation.
namespace bombowa::ruleset::assist {

/// Around each part that the author is to fill in. Neither can stand in JSON.
inline constexpr char kStopBegin = '\x01';
inline constexpr char kStopEnd = '\x02';

enum class Filling : std::uint8_t {
  Stops,   ///< For the author.
  Sample,  ///< For the validator: well-formed, so that its rules look at it.
};

/// A value with all the keys that it cannot do without.
[[nodiscard]] std::string valueSnippet(const format::Shape& shape, Filling filling = Filling::Stops);
/// `"key": value`.
[[nodiscard]] std::string memberSnippet(const format::Key& key, Filling filling = Filling::Stops);
/// One for each key that the shape needs and the object lacks. A variant's tag is filled in.
[[nodiscard]] std::vector<std::string> missingMembers(const format::Shape& shape, json::Value object,
                                                      Filling filling = Filling::Stops);

[[nodiscard]] std::string stopAround(std::string_view text);

}  // namespace bombowa::ruleset::assist
