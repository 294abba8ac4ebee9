#include "commands/loose_pools.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "base/plain_text.h"
#include "tags/attributes.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace bombowa::engine {
namespace {

std::string folded(std::string_view name) {
  std::u32string letters = text::codePoints(text::comparableName(name));
  std::ranges::replace_if(
      letters, [](char32_t each) { return each == U'_' || each == U'-' || text::isWhitespace(each); }, U' ');
  return singleSpaced(letters);
}

std::string initialsOf(std::string_view words) {
  std::string initials;
  for (const auto& word : std::views::split(words, ' ')) initials += text::cutUtf16(std::string_view(word), 1);
  return initials;
}

/// A name with one small number in it, such as "2nd-level slots".
struct NumberedName {
  std::optional<int> number;
  std::vector<std::string> family;  ///< The other words, in the singular, without those for "level" and "spell".
  bool saysLevel = false;

  void addWord(std::string_view word) {
    const bool isLevel = word == "level" || word == "lvl" || word == "lv";
    saysLevel = saysLevel || isLevel;
    if (isLevel || word == "spell" || word == "spells") return;
    family.emplace_back(word.ends_with('s') ? word.substr(0, word.size() - 1) : word);
  }
};

NumberedName numberedName(std::string_view name) {
  constexpr auto kOrdinalEndings = std::to_array<std::string_view>({"st", "nd", "rd", "th"});
  const std::string lower = text::asciiLower(name);
  NumberedName read;
  int numbers = 0;
  for (auto at = lower.begin(); at != lower.end();) {
    const bool isNumber = text::isAsciiDigit(*at);
    const std::string_view run(at,
                               std::find_if_not(at, lower.end(), isNumber ? text::isAsciiDigit : text::isAsciiLetter));
    const bool isEnding =
        at != lower.begin() && text::isAsciiDigit(*(at - 1)) && std::ranges::contains(kOrdinalEndings, run);
    if (isNumber) {
      read.number = ++numbers == 1 && run.size() <= 2 ? tagInteger(run) : std::nullopt;
    } else if (!run.empty() && !isEnding) {
      read.addWord(run);
    }
    at += std::max<std::ptrdiff_t>(1, std::ssize(run));
  }
  return read;
}

}  // namespace

bool looselyNames(std::string_view name, const Pool& pool) {
  const std::string wanted = folded(name);
  const std::string label = folded(pool.label);
  if (!wanted.empty() && (wanted == folded(pool.key) || wanted == label || wanted == initialsOf(label))) return true;

  const NumberedName asked = numberedName(name);
  const auto answers = [&](const NumberedName& own) {
    const bool sharesWord = std::ranges::find_first_of(asked.family, own.family) != asked.family.end();
    return own.number == asked.number && (asked.family.empty() ? asked.saysLevel : sharesWord);
  };
  return asked.number && (answers(numberedName(pool.key)) || answers(numberedName(pool.label)));
}

}  // namespace bombowa::engine
