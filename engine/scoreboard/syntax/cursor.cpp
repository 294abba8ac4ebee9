#include "scoreboard/syntax/cursor.h"

#include <algorithm>
#include <utility>

#include "text/strings.h"

namespace bombowa::scoreboard {

std::string_view withoutBlanks(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

bool madeOf(std::string_view word, std::string_view symbols) {
  return !word.empty() && std::ranges::all_of(word, [&](char byte) {
    return text::isAsciiLetter(byte) || text::isAsciiDigit(byte) || symbols.contains(byte);
  });
}

std::unexpected<Failure> refuse(const Message<2>& problem, Token token, const Phrase& detail, std::string nearest) {
  return std::unexpected(
      Failure{.problem = problem(text::excerpt(token.text), detail), .at = token.at, .nearest = std::move(nearest)});
}

bool Cursor::accept(char symbol) {
  if (atEnd() || peek() != symbol) return false;
  advance();
  return true;
}

bool Cursor::skipBlanks() {
  const std::size_t start = offset_;
  while (!atEnd() && isBlank(peek())) advance();
  return offset_ != start;
}

Token Cursor::word(std::string_view stops) {
  const std::uint32_t start = at();
  while (!isBlank(peek()) && !stops.contains(peek())) advance();
  return since(start);
}

Token Cursor::rest() {
  skipBlanks();
  const Token all{.text = withoutBlanks(ahead().text), .at = at()};
  offset_ = whole_.text.size();
  return all;
}

}  // namespace bombowa::scoreboard
