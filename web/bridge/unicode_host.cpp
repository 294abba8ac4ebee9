#include <emscripten/val.h>

#include "text/unicode.h"
#include "text/utf8.h"

namespace bombowa::text {
namespace {

using emscripten::val;

val hostString(std::string_view text) { return val(std::string(text)); }

bool matches(const char* pattern, const char* flags, std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) appendCodePoint(text, point);
  return val::global("RegExp").new_(val(pattern), val(flags)).call<bool>("test", val(text));
}

}  // namespace

std::string lowercase(std::string_view text) { return hostString(text).call<std::string>("toLowerCase"); }

std::string nfc(std::string_view text) { return hostString(text).call<std::string>("normalize", val("NFC")); }

std::string nfkd(std::string_view text) { return hostString(text).call<std::string>("normalize", val("NFKD")); }

bool equalIgnoringCase(char32_t left, char32_t right) {
  return left == right || matches(R"(^(.)\1$)", "isu", std::u32string{left, right});
}

bool isLetter(char32_t codePoint) { return matches(R"(\p{L})", "u", {&codePoint, 1}); }

bool isLetterNumberOrMark(char32_t codePoint) { return matches(R"([\p{L}\p{N}\p{M}])", "u", {&codePoint, 1}); }

}  // namespace bombowa::text
