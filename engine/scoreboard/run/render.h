#pragma once

#include <optional>
#include <string_view>

#include "scoreboard/run/call.h"
#include "scoreboard/syntax/command.h"
#include "scoreboard/values/rich_text.h"

namespace bombowa::scoreboard {

/// Fills in a text's names and scores. `*` stands for `reader`. Returns nothing if the command has to fail.
[[nodiscard]] std::optional<RichText> render(Call& call, const Text& text, std::string_view reader = {});

/// Whether the text may come out differently for different readers.
[[nodiscard]] bool dependsOnReader(const Text& text);

[[nodiscard]] RichText shownNameOf(const State& state, const Entity& entity);

}  // namespace bombowa::scoreboard
