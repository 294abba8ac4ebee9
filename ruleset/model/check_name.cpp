#include "model/check_name.h"

#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::ruleset {

std::string checkName(std::string_view name) {
  std::string words;
  bool inWord = false;
  for (const char byte : text::isAscii(name) ? text::asciiLower(name) : text::lowercase(name)) {
    const bool kept = text::isAsciiLetter(byte) || text::isAsciiDigit(byte);
    if (kept && !inWord && !words.empty()) words += ' ';
    if (kept) words += byte;
    inWord = kept;
  }
  return words;
}

}  // namespace bombowa::ruleset
