#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"
#include "state/build.h"

namespace bombowa::engine {

/// Something in a build that the rules cannot read as it was meant. Marinara keeps it and says nothing.
struct Misfit {
  Phrase problem;
  std::string pointer;  ///< RFC 6901, from the build.
};

inline constexpr std::size_t kMostMisfits = 20;

/// The first `kMostMisfits` of them.
[[nodiscard]] std::vector<Misfit> misfitsOf(const ruleset::Sheet& rules, const Build& build);

}  // namespace bombowa::engine
