#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "messages/phrase.h"
#include "tags/attributes.h"
#include "tags/parameter.h"

// Why a value in a tag was not understood.
namespace bombowa::engine {

/// A value that would do for an attribute.
struct Offer {
  std::string name;
  std::string label{};  ///< Where the same thing answers to one.
};

/// For a value that is none of those offered: the one that it looks like, else the nearest, else the first few.
[[nodiscard]] Failure unknownName(std::string_view key, std::string_view written, std::span<const Offer> offers);

/// Nothing unless the parameter takes a number, and the tag gives it something else.
[[nodiscard]] std::optional<Failure> unreadableNumber(const Parameter& parameter, const Attributes& attributes);

}  // namespace bombowa::engine
