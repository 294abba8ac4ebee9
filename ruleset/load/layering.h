#pragma once

#include <span>
#include <string>

#include "load/load.h"
#include "read/context.h"

namespace bombowa::ruleset {

/// Turns a valid base ruleset into the one that a game with these layers plays. Warns of each layer that is skipped,
/// or that would be if it were chosen alone.
void applyLayers(Context& context, Ruleset& rules, std::span<const std::string> chosen, LayerChoice choice);

}  // namespace bombowa::ruleset
