#include "state/clock.h"

#include <algorithm>

#include "base/plain_text.h"
#include "text/utf8.h"

namespace bombowa::engine {

bool isLegalClockName(std::string_view name) {
  constexpr std::size_t kLongestClockName = 100;
  return !name.empty() && text::utf16Length(name) <= kLongestClockName && !name.contains("{{") &&
         !name.contains("}}") && std::ranges::none_of(text::codePoints(name), breaksTag);
}

}  // namespace bombowa::engine
