#pragma once

#include <optional>
#include <string_view>

#include "scoreboard/run/call.h"
#include "scoreboard/syntax/command.h"
#include "scoreboard/values/rich_text.h"

namespace bombowa::scoreboard {

/// Fills in a text's names and scores. `reader` is whom `*` stands for. Nothing if the command has to fail.
[[nodiscard]] std::optional<RichText> render(Call& call, const Text& text, std::string_view reader = {});

/// Whether readers may see different things in it.
[[nodiscard]] bool dependsOnReader(const Text& text);

[[nodiscard]] RichText shownNameOf(const State& state, const Entity& entity);

}  // namespace bombowa::scoreboard
