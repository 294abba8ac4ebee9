#pragma once

#include <cstdint>

#include "prompt/prompt.h"
#include "views/vocabulary.h"

namespace bombowa::view {

struct Prompt {
  /// The same all game.
  std::string system;
  /// The reminder, sent after the history on every turn.
  std::string turn;
  /// Sent once, when the world is made.
  std::string world;
};

struct PromptPart {
  engine::PromptPart::Name name{};
  engine::PromptPlace place{};
  std::string text;
  /// In characters (UTF-16 units).
  std::size_t size = 0;
};

struct PromptParts {
  struct Sizes {
    std::size_t system = 0, turn = 0, world = 0;
  };
  enum class Opposition : std::uint8_t { Engine, GameMaster };
  /// In the order in which they are sent. A blank line joins those of one place.
  std::vector<PromptPart> parts;
  /// The length of each of the prompt's three texts.
  Sizes sizes;
  /// How many characters of `gmReference` the budget left out.
  std::size_t cut = 0;
  /// Who picks what ordinary enemies do in a fight.
  Opposition opposition{};
};

[[nodiscard]] Prompt textsOf(const engine::Prompt& prompt);
[[nodiscard]] PromptParts partsOf(const engine::Prompt& prompt, const ruleset::Ruleset& rules);

}  // namespace bombowa::view
