#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sheet/build.h"
#include "tags/phrase.h"
#include "text/translation.h"

namespace bombowa::engine {

/// Something in a build that the rules cannot read as it was meant. Marinara keeps it and says nothing.
struct Misfit {
  enum class Kind : std::uint8_t { UnknownId, UnknownTier, UnknownValue, NotANumber, NotText, NotTrueOrFalse };

  Kind kind{};
  std::string pointer;  ///< RFC 6901, from the build.
  std::string found;
  Phrase remark{};  ///< On the name that was meant.
};

inline constexpr std::size_t kMostMisfits = 20;

/// The first `kMostMisfits` of them.
[[nodiscard]] std::vector<Misfit> misfitsOf(const ruleset::Sheet& rules, const Build& build);

[[nodiscard]] std::string_view codeOf(const Misfit& misfit);
[[nodiscard]] std::string messageOf(const Misfit& misfit, const text::Translation& translated = {});

}  // namespace bombowa::engine
