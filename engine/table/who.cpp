#include "table/who.h"

#include <algorithm>

#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::engine {
namespace {

bool isCombiningAccent(char32_t codePoint) { return codePoint >= 0x300 && codePoint <= 0x36F; }

std::expected<std::size_t, NoCharacter> findKey(std::span<const Character> characters, const std::string& key) {
  const auto first = std::ranges::find(characters, key, &Character::key);
  if (first == characters.end()) return std::unexpected(NoCharacter::Unknown);
  if (first != characters.begin() && std::ranges::count(characters, key, &Character::key) > 1) {
    return std::unexpected(NoCharacter::Ambiguous);
  }
  return static_cast<std::size_t>(first - characters.begin());
}

}  // namespace

std::string characterKey(std::string_view name) {
  std::string unaccented;
  for (const char32_t codePoint : text::codePoints(text::nfkd(name))) {
    if (!isCombiningAccent(codePoint)) text::appendCodePoint(unaccented, codePoint);
  }
  std::string key;
  for (const char32_t codePoint : text::codePoints(text::lowercase(unaccented))) {
    if (text::isLetterNumberOrMark(codePoint)) {
      text::appendCodePoint(key, codePoint);
    } else if (!key.ends_with(' ')) {
      key += ' ';
    }
  }
  return std::string(text::trim(key));
}

std::expected<std::size_t, NoCharacter> findCharacter(std::span<const Character> characters, std::string_view name) {
  return findKey(characters, characterKey(name));
}

std::vector<std::size_t> partyMembers(std::span<const Character> characters) {
  std::vector<std::size_t> members;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    if (findKey(characters, characters[at].key) == at) members.push_back(at);
  }
  return members;
}

}  // namespace bombowa::engine
