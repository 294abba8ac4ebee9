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
  /// The most UTF-16 units for the system text and the turn's together. Only `gmReference` is cut to meet it.
  std::optional<std::size_t> budget;
  /// Puts the reminder's instructions, which never change, in the system text.
  bool split = false;
};

/// What the Game Master is given.
struct Prompt {
  std::vector<PromptPart> parts;  ///< In the order in which they are sent. None is empty.
  std::size_t cut = 0;            ///< How many UTF-16 units of `gmReference` are left out.

  /// The parts of that place, with a blank line between them.
  [[nodiscard]] std::string text(PromptPlace place) const;
};

[[nodiscard]] Prompt promptOf(const TableState& state, const PromptOptions& options = {});

}  // namespace bombowa::engine
