#pragma once

#include <cstdint>

#include "prompt/prompt.h"
#include "views/vocabulary.h"

namespace bombowa::view {

struct Prompt {
  /// The system text, which stays the same for the whole game.
  std::string system;
  /// The text that is sent after the chat history on every turn.
  std::string turn;
  /// The text that is sent once, when the world is created.
  std::string world;
};

struct PromptPart {
  engine::PromptPart::Name name{};
  engine::PromptPlace place{};
  std::string text;
  /// The length of `text` in UTF-16 units.
  std::size_t size = 0;
};

struct PromptParts {
  struct Sizes {
    std::size_t system = 0, turn = 0, world = 0;
  };
  enum class Opposition : std::uint8_t { Engine, GameMaster };
  /// The parts in the order in which they are sent. Parts with the same `place` are joined by a blank line.
  std::vector<PromptPart> parts;
  /// The length of each of the prompt's three texts.
  Sizes sizes;
  /// How many characters were cut from `gmReference` to fit the budget.
  std::size_t cut = 0;
  /// Who picks what ordinary enemies do in a fight.
  Opposition opposition{};
};

[[nodiscard]] Prompt textsOf(const engine::Prompt& prompt);
[[nodiscard]] PromptParts partsOf(const engine::Prompt& prompt, const ruleset::Ruleset& rules);

}  // namespace bombowa::view
