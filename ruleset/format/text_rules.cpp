#include "format/text_rules.h"

#include <algorithm>

#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::ruleset::format {
namespace {

constexpr bool isLower(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool isLowerOrDigit(char byte) { return isLower(byte) || text::isAsciiDigit(byte); }

bool isId(std::string_view name) {
  return !name.empty() && isLower(name.front()) &&
         std::ranges::all_of(name, [](char byte) { return isLowerOrDigit(byte) || byte == '_'; });
}

bool isWordsJoinedBy(char separator, std::string_view name) {
  bool inWord = false;
  for (const char byte : name) {
    if (!isLowerOrDigit(byte) && (byte != separator || !inWord)) return false;
    inWord = byte != separator;
  }
  return inWord;
}

/// Removes the leading digits from the text, and returns them.
std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

bool isDice(std::string_view rest) {
  const std::string_view count = takeDigits(rest);
  if (count.empty() || count.size() > 3 || count.front() == '0' || !rest.starts_with('d')) return false;
  rest.remove_prefix(1);
  const std::string_view sides = takeDigits(rest);
  if (sides.empty() || sides.size() > 4 || sides.front() == '0' || sides == "1") return false;
  if (!rest.starts_with('+') && !rest.starts_with('-')) return rest.empty();
  rest.remove_prefix(1);
  const std::string_view added = takeDigits(rest);
  return !added.empty() && added.size() <= 4 && rest.empty();
}

bool isStyle(std::string_view name) {
  return !name.empty() && isLower(name.front()) &&
         std::ranges::all_of(name, [](char byte) { return isLowerOrDigit(byte) || byte == '_' || byte == '-'; });
}

/// Splits accents from their base letters. The Polish l with a stroke does not decompose, so it is mapped to "l".
std::string withBaseLetters(std::string_view text) {
  std::string letters;
  for (const char32_t point : text::codePoints(text::nfkd(text))) {
    text::appendCodePoint(letters, point == U'ł' || point == U'Ł' ? U'l' : point);
  }
  return letters;
}

/// The bytes that can begin unsafe text, so that ordinary text costs one look-up for each byte.
constexpr auto kSuspects = [] {
  std::array<bool, 256> suspects{};
  std::fill_n(suspects.begin(), ' ', true);
  for (const char byte : std::string_view("[]{}\x7F\xC2\xE2")) suspects.at(static_cast<unsigned char>(byte)) = true;
  return suspects;
}();

}  // namespace

std::optional<std::string_view> firstUnsafe(std::string_view text) {
  constexpr std::array<std::string_view, 8> kUnsafe{"[", "]", "{{", "}}", "\x7F", "\xC2\x85", "\u2028", "\u2029"};
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const auto byte = static_cast<unsigned char>(text[offset]);
    if (!kSuspects.at(byte)) continue;
    if (byte < ' ') return text.substr(offset, 1);
    for (const std::string_view piece : kUnsafe) {
      if (text.substr(offset).starts_with(piece)) return piece;
    }
  }
  return std::nullopt;
}

std::optional<char32_t> firstControl(std::string_view text) {
  const auto isSuspect = [](char byte) { return kSuspects.at(static_cast<unsigned char>(byte)); };
  if (std::ranges::none_of(text, isSuspect)) return std::nullopt;
  for (const char32_t point : text::codePoints(text)) {
    if (point < ' ' || (point >= U'\x7F' && point <= U'\x9F') || point == U'\u2028' || point == U'\u2029') return point;
  }
  return std::nullopt;
}

bool isSpeltAs(TextRule rule, std::string_view text) {
  switch (rule) {
    case TextRule::Id: return isId(text);
    case TextRule::Dice: return isDice(text);
    case TextRule::Style: return isStyle(text);
    case TextRule::Line: return !firstControl(text);
    case TextRule::EntryId:
    case TextRule::Slug: return isWordsJoinedBy('-', text);
    case TextRule::Icon: return text.starts_with("ic_") && isWordsJoinedBy('_', text);
    case TextRule::EntryPath: {
      const std::size_t slash = text.find('/');
      return slash != std::string_view::npos && isId(text.substr(0, slash)) &&
             isWordsJoinedBy('-', text.substr(slash + 1));
    }
    default: return true;
  }
}

std::string respelt(std::string_view text, char separator) {
  std::string name;
  char previous = ' ';
  for (const char byte : text::isAscii(text) ? std::string(text) : withBaseLetters(text)) {
    if (static_cast<signed char>(byte) < 0) continue;
    const char lower = text::asciiLower(byte);
    const bool startsWord = !isLowerOrDigit(text::asciiLower(previous)) || (isLower(previous) && lower != byte);
    previous = byte;
    if (!isLowerOrDigit(lower)) continue;
    if (startsWord && !name.empty()) name += separator;
    name += lower;
  }
  return name;
}

std::string patternOf(const Shape& shape) {
  switch (shape.rule) {
    case TextRule::Plain: break;
    case TextRule::Trimmed:
      return text::concat(
          {R"(^\s*(\S([\s\S]{0,)", text::numberText(shape.max - 2), R"(}\S)?\s*))", shape.min > 0 ? "$" : "?$"});
    case TextRule::PromptSafe: return R"(^(?!.*(\{\{|\}\}))[^\u0000-\u001f\u007f\u0085\u2028\u2029\[\]]*$)";
    case TextRule::Id: return "^[a-z][a-z0-9_]*$";
    case TextRule::Dice: return R"(^[1-9]\d{0,2}d([2-9]|[1-9]\d{1,3})([+-]\d{1,4})?$)";
    case TextRule::Style: return "^[a-z][a-z0-9_-]*$";
    case TextRule::Line: return R"(^[^\u0000-\u001f\u007f-\u009f\u2028\u2029]*$)";
    case TextRule::EntryId:
    case TextRule::Slug: return "^[a-z0-9]+(-[a-z0-9]+)*$";
    case TextRule::Icon: return "^ic_[a-z0-9]+(_[a-z0-9]+)*$";
    case TextRule::EntryPath: return "^[a-z][a-z0-9_]*/[a-z0-9]+(-[a-z0-9]+)*$";
  }
  return {};
}

}  // namespace bombowa::ruleset::format
