#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "messages/phrase.h"
#include "tags/attributes.h"
#include "tags/parameter.h"

// Messages that explain why a value in a tag was not understood.
namespace bombowa::engine {

/// A valid value for an attribute.
struct Offer {
  std::string name;
  std::string label{};  ///< The label of the same thing, if a tag may use that instead of `name`.
};

/// Explains a value that is not among `offers`. The message names an offer that looks identical, or else the closest
/// spelling, or else the first few offers.
[[nodiscard]] Failure unknownName(std::string_view key, std::string_view written, std::span<const Offer> offers);

/// Returns a failure if the parameter takes a number and the tag gives it something else.
[[nodiscard]] std::optional<Failure> unreadableNumber(const Parameter& parameter, const Attributes& attributes);

/// Returns a warning if a quoted value of the tag was cut short.
[[nodiscard]] std::optional<Failure> cutValue(const Attributes& attributes);

}  // namespace bombowa::engine
