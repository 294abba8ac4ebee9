#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bombowa::engine {

/// The kinds of tag, in the order in which a reply runs them.
enum class TagKind : std::uint8_t { SkillCheck, Sheet, Clock };
inline constexpr std::array kTagKinds{TagKind::SkillCheck, TagKind::Sheet, TagKind::Clock};

/// "skill_check", "sheet" or "clock".
[[nodiscard]] std::string_view tagName(TagKind kind);
/// The longest text between the colon and the closing bracket, in UTF-16 units.
[[nodiscard]] std::size_t longestBodyOf(TagKind kind);

struct FoundTag {
  std::size_t begin = 0, end = 0;  ///< Brackets included.
  std::string_view body;           ///< Between the colon and the closing bracket.
};

/// If a tag of that kind opens at `at`, as "[sheet:" does, returns the offset of its body.
[[nodiscard]] std::optional<std::size_t> bodyAfterOpener(std::string_view text, std::size_t at, TagKind kind);
/// The first tag of that kind which starts at or after `from`.
[[nodiscard]] std::optional<FoundTag> findTag(std::string_view text, TagKind kind, std::size_t from = 0);
[[nodiscard]] bool holdsTag(std::string_view text);

}  // namespace bombowa::engine
