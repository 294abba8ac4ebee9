#include "tags/attributes.h"

#include <algorithm>

#include "base/plain_text.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

bool isQuote(char byte) { return byte == '"' || byte == '\''; }

/// Finds the end of the run that starts at `at`: of white space if `ofWhitespace`, and otherwise of other characters.
std::size_t endOfRun(std::string_view body, std::size_t at, bool ofWhitespace) {
  for (std::size_t next = at; at < body.size(); at = next) {
    if (text::isWhitespace(text::nextCodePoint(body, next)) != ofWhitespace) break;
  }
  return at;
}

std::size_t endOfSpace(std::string_view body, std::size_t at) { return endOfRun(body, at, true); }

std::size_t endOfNonSpace(std::string_view body, std::size_t at) { return endOfRun(body, at, false); }

std::size_t endOfWord(std::string_view body, std::size_t at) {
  while (at < body.size() && isWordCharacter(body[at])) ++at;
  return at;
}

/// If a key and "=" start at `at`, returns the offset of their value.
std::optional<std::size_t> afterKey(std::string_view body, std::size_t at) {
  const std::size_t keyEnd = endOfWord(body, at);
  if (keyEnd == at) return std::nullopt;
  const std::size_t sign = endOfSpace(body, keyEnd);
  if (sign == body.size() || body[sign] != '=') return std::nullopt;
  return endOfSpace(body, sign + 1);
}

/// Finds the quote that closes the one at `opening`. Inner ones, as in 'O'Hara' and "Ada "Fox" Vey", are passed over.
std::size_t closingQuote(std::string_view body, std::size_t opening) {
  constexpr int kMostPassedOver = 6;
  const auto quoteAfter = [&](std::size_t at) { return at < body.size() ? body.find(body[opening], at + 1) : at; };
  const std::size_t first = quoteAfter(opening);
  std::size_t at = first;
  for (int passed = 0; at != std::string_view::npos && passed < kMostPassedOver; ++passed) {
    const std::string_view inside = body.substr(opening + 1, at - opening - 1);
    const bool afterWord = !inside.empty() && isWordCharacter(inside.back());
    const bool afterSpace = !inside.empty() && text::trim(inside.substr(inside.size() - 1)).empty();
    const bool beforeWord = at + 1 < body.size() && isWordCharacter(body[at + 1]) && !afterKey(body, at + 1);
    if (!beforeWord || (!afterWord && !afterSpace)) return at;
    at = quoteAfter(afterWord ? at : quoteAfter(at));
  }
  return first;
}

std::size_t endOfValue(std::string_view body, std::size_t at) {
  const std::size_t closing = isQuote(body[at]) ? closingQuote(body, at) : std::string_view::npos;
  return closing == std::string_view::npos ? endOfNonSpace(body, at) : closing + 1;
}

std::string_view unquoted(std::string_view value) {
  if (!value.empty() && isQuote(value.front())) value.remove_prefix(1);
  if (!value.empty() && isQuote(value.back())) value.remove_suffix(1);
  return value;
}

std::string_view withoutSign(std::string_view number) {
  return number.starts_with('+') || number.starts_with('-') ? number.substr(1) : number;
}

}  // namespace

Attributes::Attributes(std::string_view body, BareValue bareValue) : body_(body) {
  for (std::size_t at = 0; at < body.size();) {
    const std::optional<std::size_t> value = afterKey(body, at);
    if (!value) {
      at = std::max(at + 1, endOfWord(body, at));
    } else if (*value == body.size() || afterKey(body, *value)) {
      at = *value;
    } else {
      const std::string_view key = body.substr(at, endOfWord(body, at) - at);
      attributes_.push_back({.key = key, .begin = at, .valueBegin = *value, .end = endOfValue(body, *value)});
      at = attributes_.back().end;
    }
  }
  for (std::size_t at = 0; at < attributes_.size(); ++at) {
    Attribute& attribute = attributes_[at];
    if (bareValue == BareValue::UpToNextAttribute && !isQuote(body[attribute.valueBegin])) {
      const std::size_t next = at + 1 < attributes_.size() ? attributes_[at + 1].begin : body.size();
      attribute.end = attribute.valueBegin + text::trim(body.substr(0, next).substr(attribute.valueBegin)).size();
    }
    attribute.value = unquoted(body.substr(0, attribute.end).substr(attribute.valueBegin));
  }
}

std::optional<std::string_view> Attributes::find(std::string_view key) const {
  std::optional<std::string_view> last;
  for (const Attribute& attribute : attributes_) {
    if (text::equalIgnoringAsciiCase(attribute.key, key)) last = attribute.value;
  }
  return last;
}

std::string_view Attributes::trimmed(std::string_view key) const { return text::trim(find(key).value_or("")); }

std::size_t Attributes::count(std::string_view key) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      attributes_, [&](const Attribute& attribute) { return text::equalIgnoringAsciiCase(attribute.key, key); }));
}

bool Attributes::hasBareWord(std::string_view word) const {
  std::string outside;
  std::size_t from = 0;
  for (const Attribute& attribute : attributes_) {
    outside.append(body_.substr(from, attribute.begin - from)).push_back(' ');
    from = attribute.end;
  }
  outside += body_.substr(from);
  for (std::size_t at = endOfSpace(outside, 0); at < outside.size();) {
    const std::size_t end = endOfNonSpace(outside, at);
    if (text::equalIgnoringAsciiCase(std::string_view(outside).substr(at, end - at), word)) return true;
    at = endOfSpace(outside, end);
  }
  return false;
}

bool Attributes::hasCurlyQuotes() const {
  return std::ranges::any_of(
      attributes_, [&](const Attribute& attribute) { return opensWithCurlyQuote(body_.substr(attribute.valueBegin)); });
}

const Attribute* Attributes::firstCut() const {
  for (std::size_t at = 0; at < attributes_.size(); ++at) {
    const Attribute& attribute = attributes_[at];
    const char quote = body_[attribute.valueBegin];
    if (!isQuote(quote)) continue;
    const std::size_t next = at + 1 < attributes_.size() ? attributes_[at + 1].begin : body_.size();
    const bool isClosed = attribute.end > attribute.valueBegin + 1 && body_[attribute.end - 1] == quote;
    if (!isClosed || body_.substr(attribute.end, next - attribute.end).contains(quote)) return &attribute;
  }
  return nullptr;
}

bool isWordCharacter(char byte) { return text::isAsciiLetter(byte) || text::isAsciiDigit(byte) || byte == '_'; }

std::optional<int> tagInteger(std::string_view text) {
  constexpr std::size_t kMostDigits = 9;
  const std::string_view digits = withoutSign(text);
  if (digits.empty() || digits.size() > kMostDigits || !std::ranges::all_of(digits, text::isAsciiDigit)) {
    return std::nullopt;
  }
  int number = 0;
  for (const char digit : digits) number = (number * 10) + (digit - '0');
  return text.starts_with('-') ? -number : number;
}

std::optional<int> tagPercentage(std::string_view text) {
  if (text.ends_with('%')) text.remove_suffix(1);
  return tagInteger(text::trim(text));
}

std::optional<double> tagDecimal(std::string_view text) {
  const bool isPlain = withoutSign(text).find_first_not_of("0123456789.") == std::string_view::npos;
  return isPlain ? text::parseNumber(text) : std::nullopt;
}

}  // namespace bombowa::engine
