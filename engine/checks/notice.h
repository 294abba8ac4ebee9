#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tags/phrase.h"
#include "text/translation.h"

namespace bombowa::engine {

/// What a record leaves unsaid, and an author needs to know.
struct CheckNotice {
  enum class Kind : std::uint8_t {
    // Why nothing was rolled
    NoSkill,
    SkillTooLong,
    CurlyQuotes,
    NoDifficulty,
    UnknownDifficulty,
    OutOfRange,
    BothModes,
    ForeignResolution,
    ForeignDice,
    UnknownRoller,
    Untrained,
    NotSimulated,
    // About a roll
    Unnamed,
    UnnamedNear,
    ToolCheck,
    Outsider,
    IgnoredAttribute,
    NothingBought,
  };
  Kind kind{};
  std::vector<std::string> arguments{};  ///< Names and numbers for its wording.
  Phrase remark{};                       ///< A further sentence, on a name that found nothing.
};

/// Why a check's name is none of `names` although it seems to be one. Empty where it is simply another name.
[[nodiscard]] Phrase whyUnmatched(std::string_view written, std::span<const std::string> names);

/// Such as "out-of-range".
[[nodiscard]] std::string_view codeOf(const CheckNotice& notice);
[[nodiscard]] std::string messageOf(const CheckNotice& notice, const text::Translation& translated = {});

}  // namespace bombowa::engine
