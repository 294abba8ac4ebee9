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
  Phrase working;         ///< How it comes from its parts.
  std::string pointer{};  ///< RFC 6901, into the ruleset. Empty where it says nothing of this value.
  std::vector<Explanation> parts{};
  /// Present when the parts are left for another call, with this reference. Chains are 800 deep and share their links,
  /// so a whole tree could be too large to hold.
  std::optional<ruleset::ValueRef> more{};
};

}  // namespace bombowa::engine
