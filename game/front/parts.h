#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace bombowa::game {

/// The pieces of art. Each is a <symbol> in game/art/.
enum class Part : std::uint8_t {
#define PART(name, id) name,
#include "front/parts.inc"
#undef PART
};

/// The symbols' ids, in the order of `Part`.
inline constexpr std::array kPartIds{
#define PART(name, id) std::string_view{id},
#include "front/parts.inc"
#undef PART
};

}  // namespace bombowa::game
