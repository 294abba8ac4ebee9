#include "scoreboard/syntax/numbers.h"

#include <charconv>
#include <memory>
#include <string>

#include "scoreboard/syntax/messages.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

constexpr std::string_view kRangeDots = "..";

template <class ReadBound>
Parsed<DecimalRange> boundsOf(Token token, const ReadBound& readBound) {
  const std::size_t dots = token.text.find(kRangeDots);
  const Token low{.text = token.text.substr(0, dots), .at = token.at};
  const Token high = dots == std::string_view::npos ? token : token.from(dots + kRangeDots.size());
  if ((low.text.empty() && high.text.empty()) || token.text.contains('+')) return refuse(problem::kBadRange, token);

  DecimalRange range;
  for (const auto& [bound, text] : {std::pair{&range.min, low}, std::pair{&range.max, high}}) {
    if (text.text.empty()) continue;
    const auto value = readBound(text);
    if (!value) return std::unexpected(value.error());
    *bound = *value;
  }
  if (range.min && range.max && *range.min > *range.max) return refuse(problem::kBackwardsRange, token);
  return range;
}

}  // namespace

Parsed<std::int32_t> integerOf(Token token, std::int32_t lowest, std::int32_t highest) {
  std::string_view digits = token.text;
  if (digits.size() > 1 && digits.front() == '+' && text::isAsciiDigit(digits[1])) digits.remove_prefix(1);
  std::int32_t value = 0;
  const char* const end = std::to_address(digits.end());
  const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, value);
  if (error != std::errc{} || stop != end) return refuse(problem::kBadInteger, token);
  if (value < lowest) return refuse(problem::kIntegerTooSmall, token, std::to_string(lowest));
  if (value > highest) return refuse(problem::kIntegerTooLarge, token, std::to_string(highest));
  return value;
}

Parsed<double> decimalOf(Token token) {
  const auto value = text::parseNumber(token.text);
  if (!value || token.text.find_first_not_of("+-.0123456789") != std::string_view::npos) {
    return refuse(problem::kBadNumber, token);
  }
  return *value;
}

Parsed<Range> rangeOf(Token token) {
  return boundsOf(token, [](Token bound) { return integerOf(bound); }).transform([](const DecimalRange& range) {
    return Range{.min = static_cast<std::int32_t>(range.min.value_or(kLowestScore)),
                 .max = static_cast<std::int32_t>(range.max.value_or(kHighestScore))};
  });
}

Parsed<DecimalRange> decimalRangeOf(Token token) { return boundsOf(token, decimalOf); }

}  // namespace bombowa::scoreboard
