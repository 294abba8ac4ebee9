#pragma once

#include <cstdint>

#include "scoreboard/run/context.h"
#include "scoreboard/run/state.h"
#include "scoreboard/syntax/command.h"
#include "scoreboard/values/outcome.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

/// Runs a top-level command and all that it calls. Calls nest on the heap, never on the machine's stack.
/// The work that it does is taken from `stepsLeft`.
[[nodiscard]] Outcome interpret(State& state, World& world, const Command& command, const Context& context,
                                std::uint32_t commandLimit, std::uint64_t& stepsLeft, Language language);

}  // namespace bombowa::scoreboard
