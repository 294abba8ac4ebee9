#pragma once

#include <array>
#include <string_view>

// Keys by position, as KeyboardEvent.code names them.
namespace bombowa::game {

/// They move, throw and steer the game, so no action may take one.
inline constexpr auto kReservedKeys =
    std::to_array<std::string_view>({"KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight",
                                     "ShiftLeft", "ShiftRight", "Tab", "Escape", "Enter"});

/// Taken as well while two players share the keyboard.
inline constexpr auto kSharedKeyboardKeys = std::to_array<std::string_view>(
    {"KeyT", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "Comma", "Period", "Slash", "Semicolon"});

}  // namespace bombowa::game
