#include "views/prompt.h"

#include "text/utf8.h"

namespace bombowa::view {

Prompt textsOf(const engine::Prompt& prompt) {
  using enum engine::PromptPlace;
  return {.system = prompt.text(System), .turn = prompt.text(Turn), .world = prompt.text(World)};
}

PromptParts partsOf(const engine::Prompt& prompt, const ruleset::Ruleset& rules) {
  using enum PromptParts::Opposition;
  const auto [system, turn, world] = textsOf(prompt);
  const auto partOf = [](const engine::PromptPart& part) {
    return PromptPart{part.name, part.place, part.text, text::utf16Length(part.text)};
  };
  return {.parts = each(prompt.parts, partOf),
          .sizes = {text::utf16Length(system), text::utf16Length(turn), text::utf16Length(world)},
          .cut = prompt.cut,
          .opposition = rules.gm.playsOpposition ? GameMaster : Engine};
}

}  // namespace bombowa::view
