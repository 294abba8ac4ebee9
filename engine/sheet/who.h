#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheet/table_state.h"

namespace bombowa::engine {

/// The longest character name, in UTF-16 units. A tag's `who` is cut to this, so no tag could name a longer one.
inline constexpr std::size_t kLongestName = 100;

/// A name without its case, accents and punctuation: "  Bórin-the Bold!" is "borin the bold".
[[nodiscard]] std::string characterKey(std::string_view name);

enum class NoCharacter : std::uint8_t { Unknown, Ambiguous };

/// Finds the character whose key matches the name. A key that several share is ambiguous, unless one is the player.
[[nodiscard]] std::expected<std::size_t, NoCharacter> findCharacter(std::span<const Character> characters,
                                                                    std::string_view name);

/// The characters that `who="party"` means: everyone who can be named, in order.
[[nodiscard]] std::vector<std::size_t> partyMembers(std::span<const Character> characters);

/// The words of a character's key, without particles such as "of" and without single letters.
[[nodiscard]] std::vector<std::string_view> tellingWords(std::string_view key);

/// Finds whom a tag's `who` means. Unlike findCharacter(), it also takes part of a name, or a name with a nickname.
[[nodiscard]] std::expected<std::size_t, NoCharacter> findAddressed(std::span<const Character> characters,
                                                                    std::string_view who);

}  // namespace bombowa::engine
