#pragma once

#include <memory>
#include <span>
#include <string>

#include "load/load.h"
#include "read/context.h"

namespace bombowa::ruleset {

/// Turns a valid base ruleset into the one that a game with these layers plays. Warns of each layer that is skipped,
/// or that would be if it were chosen alone.
void applyLayers(Context& context, Ruleset& rules, std::span<const std::string> chosen, LayerChoice choice);

/// Like applyLayers(), for a game under way. `base` must be loaded with no layers. This is far quicker than reloading.
[[nodiscard]] std::shared_ptr<const Ruleset> underLayers(std::shared_ptr<const Ruleset> base,
                                                         std::span<const std::string> chosen);

}  // namespace bombowa::ruleset
