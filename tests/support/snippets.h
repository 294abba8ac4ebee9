#pragma once

#include <string>

#include "assist/snippet.h"

namespace bombowa::test {

[[nodiscard]] inline std::string withoutStops(std::string snippet) {
  std::erase(snippet, ruleset::assist::kStopBegin);
  std::erase(snippet, ruleset::assist::kStopEnd);
  return snippet;
}

}  // namespace bombowa::test
