#include "text/strings.h"

#include <algorithm>

#include "text/unicode.h"

namespace bombowa::text {
namespace {

template <class Part>
std::string joinParts(std::span<const Part> parts, std::string_view separator) {
  std::string result;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index > 0) result += separator;
    result += parts[index];
  }
  return result;
}

}  // namespace

bool isWhitespace(char32_t codePoint) {
  if (codePoint <= U' ') return codePoint == U' ' || (codePoint >= U'\t' && codePoint <= U'\r');
  if (codePoint < 0xA0) return false;
  constexpr std::u32string_view kSingles = U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  return (codePoint >= 0x2000 && codePoint <= 0x200A) || kSingles.contains(codePoint);
}

std::string_view trim(std::string_view text) {
  std::size_t begin = text.size();
  std::size_t end = text.size();
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t before = offset;
    if (isWhitespace(nextCodePoint(text, offset))) continue;
    begin = std::min(begin, before);
    end = offset;
  }
  return text.substr(begin, end - begin);
}

std::string asciiLower(std::string_view text) {
  std::string result(text);
  for (char& byte : result) byte = asciiLower(byte);
  return result;
}

bool equalIgnoringAsciiCase(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, [](char one, char other) { return asciiLower(one) == asciiLower(other); });
}

std::string comparableName(std::string_view name) {
  name = trim(name);
  return isAscii(name) ? asciiLower(name) : lowercase(name);
}

bool sameName(std::string_view left, std::string_view right) {
  if (isAscii(left) && isAscii(right)) return equalIgnoringAsciiCase(trim(left), trim(right));
  return comparableName(left) == comparableName(right);
}

std::string excerpt(std::string_view text, std::size_t units) {
  const std::string_view start = cutUtf16(text, units);
  return concat({start, start.size() < text.size() ? "…" : ""});
}

std::string concat(std::initializer_list<std::string_view> parts) { return joinParts<std::string_view>(parts, ""); }

std::string join(std::span<const std::string> parts, std::string_view separator) { return joinParts(parts, separator); }

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
  return joinParts(parts, separator);
}

}  // namespace bombowa::text
