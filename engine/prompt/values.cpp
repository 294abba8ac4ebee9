#include "prompt/values.h"

#include <algorithm>
#include <cmath>

#include "tags/receipt.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kLongestSafeText = 80;

}  // namespace

std::string safeText(std::string_view text) {
  constexpr std::u32string_view kDeleted = U"{}[]<>";
  std::u32string safe;
  for (const char32_t written : text::codePoints(text)) {
    const char32_t codePoint = isControl(written) ? U' ' : written;
    if (kDeleted.contains(codePoint)) continue;
    if (text::isWhitespace(codePoint) && !safe.empty() && text::isWhitespace(safe.back())) {
      safe.back() = U' ';
    } else {
      safe += codePoint;
    }
  }
  std::string encoded;
  for (const char32_t codePoint : safe) text::appendCodePoint(encoded, codePoint);
  return std::string(text::cutUtf16(text::trim(encoded), kLongestSafeText));
}

std::string plainText(const ruleset::Scalar& value) {
  if (const auto* number = std::get_if<double>(&value)) return text::numberText(*number);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
  return safeText(std::get<std::string>(value));
}

std::string shownText(const ruleset::TypedValue& declared, const ruleset::Scalar& value) {
  if (const auto* word = std::get_if<std::string>(&value)) {
    const auto choice = std::ranges::find(declared.values, *word, &ruleset::Choice::value);
    if (choice != declared.values.end()) return safeText(choice->label);
  }
  return plainText(value);
}

std::string checkValueText(const ruleset::Dice& dice, double number) {
  if (std::holds_alternative<ruleset::DiceSum>(dice)) return text::signedNumberText(number);
  const bool countsDice =
      std::holds_alternative<ruleset::DicePool>(dice) || std::holds_alternative<ruleset::DiceHighest>(dice);
  return text::concat({text::numberText(number), countsDice ? diceWord(number) : ""});
}

std::string_view diceWord(double count) { return std::abs(count) == 1 ? " die" : " dice"; }

}  // namespace bombowa::engine
