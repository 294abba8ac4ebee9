#pragma once

#include "messages/phrase.h"

namespace bombowa::ruleset::words {

inline constexpr Message<1> kNeedsCapability{"Needs Capability API 1.{0}.", "Wymaga Capability API 1.{0}."};

}  // namespace bombowa::ruleset::words
