#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"
#include "state/build.h"

namespace bombowa::engine {

/// A value in a build that the ruleset cannot use, such as an unknown id or a wrong type. Marinara keeps it silently.
struct Misfit {
  Phrase problem;
  std::string pointer;  ///< The value's JSON Pointer (RFC 6901) within the build.
};

inline constexpr std::size_t kMostMisfits = 20;

/// Lists the first `kMostMisfits` values in a build that the ruleset cannot use.
[[nodiscard]] std::vector<Misfit> misfitsOf(const ruleset::Sheet& rules, const Build& build);

}  // namespace bombowa::engine
