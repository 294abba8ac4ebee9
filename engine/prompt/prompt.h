#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheet/table_state.h"

namespace bombowa::engine {

enum class PromptPlace : std::uint8_t { System, Turn, World };

struct PromptPart {
  enum class Name : std::uint8_t {
    Opposition,
    Reference,
    Checks,
    Dice,
    SheetRules,
    Sheets,
    ClockRules,
    Clocks,
    Note,
    World
  };
  Name name{};
  PromptPlace place = PromptPlace::Turn;
  std::string text;
};

struct PromptOptions {
  /// The most UTF-16 units for the system and turn texts together. Only `gmReference` is cut to fit.
  std::optional<std::size_t> budget;
  /// Moves the instructions, which never change, from the turn text to the system text.
  bool split = false;
};

/// The text that is sent to the language model that acts as the Game Master.
struct Prompt {
  std::vector<PromptPart> parts;  ///< In the order in which they are sent. None is empty.
  std::size_t cut = 0;            ///< How many UTF-16 units of `gmReference` are left out.

  /// Joins the parts that belong to `place`, with blank lines between them.
  [[nodiscard]] std::string text(PromptPlace place) const;
};

[[nodiscard]] Prompt promptOf(const TableState& state, const PromptOptions& options = {});

}  // namespace bombowa::engine
