#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"

namespace bombowa::engine {

/// Text that was meant as a tag, and that Marinara reads as prose or as part of another tag.
struct Slip {
  std::string text;
  Phrase cause;
};

/// Finds the first slips in a reply, at most as many as a reply may have tags of one kind.
[[nodiscard]] std::vector<Slip> slipsIn(std::string_view reply);

}  // namespace bombowa::engine
