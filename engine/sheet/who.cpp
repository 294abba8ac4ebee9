#include "sheet/who.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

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

std::vector<std::string_view> wordsOf(std::string_view key) {
  std::vector<std::string_view> words;
  for (const auto& word : std::views::split(key, ' ')) words.emplace_back(word);
  return words;
}

/// Finds the one character whose key has every word of this one.
std::expected<std::size_t, NoCharacter> findShortName(std::span<const Character> characters, const std::string& key) {
  const auto isLong = [](std::string_view word) { return text::utf16Length(word) > 2; };
  const auto hasEveryWord = [wanted = wordsOf(key)](const Character& character) {
    const auto own = wordsOf(character.key);
    return std::ranges::all_of(wanted, [&](std::string_view word) { return std::ranges::contains(own, word); });
  };
  const auto first = std::ranges::find_if(characters, hasEveryWord);
  const auto isRival = [&](const Character& other) { return other.key != first->key && hasEveryWord(other); };
  if (std::ranges::none_of(tellingWords(key), isLong) || first == characters.end() ||
      std::ranges::any_of(characters, isRival)) {
    return std::unexpected(NoCharacter::Unknown);
  }
  return findKey(characters, first->key);
}

/// Takes out each word or phrase that stands alone in quotes or parentheses.
std::string withoutNicknames(std::string_view name) {
  constexpr std::size_t kLongestNickname = 40;
  constexpr std::u32string_view kOpeners = U"\"'“‘(";
  constexpr std::u32string_view kClosers = U"\"'”’)";
  const std::u32string letters = U" " + text::codePoints(name) + U" ";
  std::string rest;
  for (std::size_t at = 1; at < letters.size(); ++at) {
    const std::size_t pair = text::isWhitespace(letters[at - 1]) ? kOpeners.find(letters[at]) : std::u32string::npos;
    const std::size_t end = pair == std::u32string::npos ? pair : letters.find(kClosers[pair], at + 2);
    if (end != std::u32string::npos && end - at - 1 <= kLongestNickname && text::isWhitespace(letters[end + 1])) {
      at = end;
    } else {
      text::appendCodePoint(rest, letters[at]);
    }
  }
  return rest;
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

std::vector<std::string_view> tellingWords(std::string_view key) {
  constexpr auto kParticles =
      std::to_array<std::string_view>({"the", "of", "and", "von", "van", "der", "de", "del", "la", "le", "du"});
  std::vector<std::string_view> words = wordsOf(key);
  std::erase_if(words, [&](std::string_view word) {
    return text::utf16Length(word) < 2 || std::ranges::contains(kParticles, word);
  });
  return words;
}

std::expected<std::size_t, NoCharacter> findAddressed(std::span<const Character> characters, std::string_view who) {
  const auto isUnknown = [](const auto& found) { return !found && found.error() == NoCharacter::Unknown; };
  const auto wholeOrShort = [&](const std::string& key) {
    const auto whole = findKey(characters, key);
    return isUnknown(whole) ? findShortName(characters, key) : whole;
  };
  const auto found = wholeOrShort(characterKey(who));
  return isUnknown(found) ? wholeOrShort(characterKey(withoutNicknames(who))) : found;
}

}  // namespace bombowa::engine
