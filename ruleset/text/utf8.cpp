#include "text/utf8.h"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

namespace bombowa::text {
namespace {

constexpr char32_t kFirstAstral = 0x10000;

bool isAsciiByte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
std::size_t utf16Units(char32_t codePoint) { return codePoint >= kFirstAstral ? 2 : 1; }

struct StringSink {
  using Ch = char;
  std::string* text;
  void Put(char byte) const { text->push_back(byte); }  // NOLINT(readability-identifier-naming): RapidJSON's name
};

}  // namespace

char32_t nextCodePoint(std::string_view text, std::size_t& offset) {
  if (isAsciiByte(text[offset])) return static_cast<char32_t>(text[offset++]);
  const std::string_view rest = text.substr(offset);
  rapidjson::MemoryStream stream(rest.data(), rest.size());
  unsigned codePoint = 0;
  const bool valid = rapidjson::UTF8<>::Decode(stream, &codePoint);
  offset += valid ? stream.Tell() : 1;
  return valid ? codePoint : kReplacementCharacter;
}

std::u32string codePoints(std::string_view text) {
  std::u32string result;
  for (std::size_t offset = 0; offset < text.size();) result.push_back(nextCodePoint(text, offset));
  return result;
}

void appendCodePoint(std::string& text, char32_t codePoint) {
  StringSink sink{&text};
  rapidjson::UTF8<>::Encode(sink, codePoint);
}

std::size_t codePointCount(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < text.size(); ++count) nextCodePoint(text, offset);
  return count;
}

std::size_t utf16Length(std::string_view text) {
  std::size_t units = 0;
  for (std::size_t offset = 0; offset < text.size();) units += utf16Units(nextCodePoint(text, offset));
  return units;
}

std::string_view cutUtf16(std::string_view text, std::size_t units) {
  if (text.size() <= units) return text;
  std::size_t used = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t before = offset;
    used += utf16Units(nextCodePoint(text, offset));
    if (used > units) return text.substr(0, before);
  }
  return text;
}

bool isAscii(std::string_view text) { return std::ranges::all_of(text, isAsciiByte); }

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view kMark = "\uFEFF";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

}  // namespace bombowa::text
