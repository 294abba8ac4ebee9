#include "sheet/who.h"

#include <algorithm>

#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::engine {
namespace {

// The next two functions skip Unicode's tables for ASCII text, because each use of them is a call to the host.
std::string unaccented(std::string_view name) {
  if (text::isAscii(name)) return std::string(name);
  std::string plain;
  for (const char32_t codePoint : text::codePoints(text::nfkd(name))) {
    const bool isCombiningAccent = codePoint >= 0x300 && codePoint <= 0x36F;
    if (!isCombiningAccent) text::appendCodePoint(plain, codePoint);
  }
  return plain;
}

bool isPartOfAWord(char32_t codePoint) {
  if (codePoint >= 0x80) return text::isLetterNumberOrMark(codePoint);
  return text::isAsciiLetter(static_cast<char>(codePoint)) || text::isAsciiDigit(static_cast<char>(codePoint));
}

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
  std::string key;
  for (const char32_t codePoint : text::codePoints(text::comparableName(unaccented(name)))) {
    if (isPartOfAWord(codePoint)) {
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
