#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"
#include "model/values.h"

namespace bombowa::engine {

/// One value, how it was worked out, and from what.
struct Explanation {
  Phrase label;  ///< What the value is called.
  ruleset::Scalar value{};
  Phrase working;  ///< How the value is computed from its parts.
  /// A JSON Pointer (RFC 6901) into the ruleset. Empty if the ruleset does not define this value.
  std::string pointer{};
  std::vector<Explanation> parts{};
  /// If `parts` were left out, the reference to explain to get them. Values can form chains 800 deep with shared links,
  /// so a whole tree could be too large to hold.
  std::optional<ruleset::ValueRef> more{};
};

}  // namespace bombowa::engine
