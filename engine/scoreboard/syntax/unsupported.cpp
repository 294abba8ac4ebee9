#include "scoreboard/syntax/unsupported.h"

#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

constexpr std::string_view kWords =
    " advancement attribute biome block blocks bossbar clear clone damage data detect dimension display"
    " displayautoupdate fill forceload gamemode gamerule give item items loaded loot numberformat particle"
    " playsound predicate random return schedule setblock stats storage teleport time title tp weather with xp ";

constexpr std::string_view kClauses = " align anchored facing in on positioned rotated summon ";

constexpr std::string_view kSelectorKeys =
    " advancements dx dy dz gamemode m nbt predicate rx rxm ry rym x_rotation y_rotation ";

}  // namespace

bool isUnsupportedWord(std::string_view word) {
  return word.starts_with('{') || kWords.contains(text::concat({" ", word, " "}));
}

bool isUnsupportedClause(std::string_view word) { return kClauses.contains(text::concat({" ", word, " "})); }

bool isUnsupportedSelectorKey(std::string_view key) { return kSelectorKeys.contains(text::concat({" ", key, " "})); }

}  // namespace bombowa::scoreboard
