#include <utf8proc.h>

#include <algorithm>
#include <span>
#include <vector>

#include "text/unicode.h"
#include "text/utf8.h"

namespace bombowa::text {
namespace {

constexpr char32_t kCapitalDottedI = U'İ';
constexpr char32_t kDotlessI = U'ı';

utf8proc_int32_t asUtf8proc(char32_t codePoint) { return static_cast<utf8proc_int32_t>(codePoint); }

bool isCased(char32_t codePoint) {
  return utf8proc_isupper(asUtf8proc(codePoint)) != 0 || utf8proc_islower(asUtf8proc(codePoint)) != 0;
}

bool endsWord(std::u32string_view points, std::size_t index) {
  return index > 0 && isCased(points[index - 1]) && (index + 1 == points.size() || !isCased(points[index + 1]));
}

utf8proc_int32_t folded(char32_t codePoint) {
  // The Turkish letters have case mappings to "i" and "I", yet fold to themselves.
  if (codePoint == kCapitalDottedI || codePoint == kDotlessI) return asUtf8proc(codePoint);
  return utf8proc_tolower(utf8proc_toupper(asUtf8proc(codePoint)));
}

char majorCategory(char32_t codePoint) { return *utf8proc_category_string(asUtf8proc(codePoint)); }

std::string normalised(std::string_view text, unsigned form) {
  const auto options = static_cast<utf8proc_option_t>(form);
  const std::vector<utf8proc_uint8_t> bytes(text.begin(), text.end());
  const auto decompose = [&](std::span<utf8proc_int32_t> into) {
    return utf8proc_decompose(bytes.data(), std::ssize(bytes), into.data(), std::ssize(into), options);
  };
  const utf8proc_ssize_t length = decompose({});
  if (length <= 0) return std::string(text);
  std::vector<utf8proc_int32_t> points(static_cast<std::size_t>(length));
  decompose(points);
  points.resize(static_cast<std::size_t>(utf8proc_normalize_utf32(points.data(), length, options)));
  std::string result;
  for (const utf8proc_int32_t point : points) appendCodePoint(result, static_cast<char32_t>(point));
  return result;
}

}  // namespace

std::string lowercase(std::string_view text) {
  const std::u32string points = codePoints(text);
  std::string result;
  for (std::size_t index = 0; index < points.size(); ++index) {
    // utf8proc maps one code point to one. ECMAScript has these two exceptions.
    if (points[index] == kCapitalDottedI) {
      result += "i\u0307";
    } else if (points[index] == U'Σ' && endsWord(points, index)) {
      result += "ς";
    } else {
      appendCodePoint(result, static_cast<char32_t>(utf8proc_tolower(asUtf8proc(points[index]))));
    }
  }
  return result;
}

std::string nfc(std::string_view text) { return normalised(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE); }

std::string nfkd(std::string_view text) { return normalised(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT); }

bool equalIgnoringCase(char32_t left, char32_t right) { return folded(left) == folded(right); }

bool isLetter(char32_t codePoint) { return majorCategory(codePoint) == 'L'; }

bool isLetterNumberOrMark(char32_t codePoint) { return std::string_view("LNM").contains(majorCategory(codePoint)); }

}  // namespace bombowa::text
