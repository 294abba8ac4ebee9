#include <algorithm>

#include "assist/repairs.h"
#include "json/document.h"
#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

bool startsWithEscape(std::string_view rest) {
  if (rest.size() < 2) return false;
  if (rest[1] != 'u') return std::string_view("\"\\/bfnrt").contains(rest[1]);
  return rest.size() >= 6 && rest.substr(2, 4).find_first_not_of("0123456789abcdefABCDEF") == rest.npos;
}

void repairString(std::string_view text, const json::Token& token, std::vector<Repair>& repairs) {
  const std::string_view content = json::slice(text, token.content());
  const bool straight = text[token.span.begin] == '"' && token.closing == 1;
  const auto isOdd = [](char byte) { return byte == '\\' || static_cast<unsigned char>(byte) < ' '; };
  if (straight && std::ranges::none_of(content, isOdd)) return;

  Repair repair{.kind = straight ? Repair::Kind::Backslash : Repair::Kind::Quotes, .edit = {token.span, "\""}};
  std::string& mended = repair.edit.insert;
  for (std::size_t at = 0; at < content.size(); ++at) {
    const char byte = content[at];
    if (byte == '\\' && startsWithEscape(content.substr(at))) {
      mended += content.substr(at++, 2);
    } else if (content.substr(at).starts_with("\\'")) {
      mended += content[++at];
    } else if (byte == '\\' || byte == '"') {
      mended += {'\\', byte};
    } else if (isOdd(byte)) {
      mended += ' ';
      if (straight) repair.kind = Repair::Kind::Invisible;
    } else {
      mended += byte;
    }
  }
  mended += '"';
  if (token.closing == 0) repair.kind = Repair::Kind::Guess;
  if (mended != json::slice(text, token.span)) repairs.push_back(std::move(repair));
}

}  // namespace

bool isLiteral(std::string_view word) { return word == "true" || word == "false" || word == "null"; }

void repairScalar(std::string_view text, const json::Token& token, bool isKey, std::vector<Repair>& repairs) {
  if (token.kind == json::Token::Kind::String) {
    repairString(text, token, repairs);
    return;
  }
  const std::string_view word = json::slice(text, token.span);
  const auto replace = [&](Repair::Kind kind, std::string insert) {
    repairs.push_back({.kind = kind, .edit = {token.span, std::move(insert)}});
  };
  if (isKey) {
    replace(Repair::Kind::Quotes, jsonString(word));
    return;
  }
  const bool isCount = word.size() < 10 && word.front() != '0' && std::ranges::all_of(word, text::isAsciiDigit);
  if (isCount || isLiteral(word) || json::Document::parse(word)) return;
  std::string lower = word == "None" ? "null" : text::asciiLower(word);
  std::string number(word.substr(word.starts_with('+') ? 1 : 0));
  if (number.starts_with('.') || number.starts_with("-.")) number.insert(number.find('.'), "0");
  if (isLiteral(lower)) {
    replace(Repair::Kind::Literal, std::move(lower));
  } else if (json::Document::parse(number)) {
    replace(Repair::Kind::Literal, std::move(number));
  } else {
    // A number that is misspelt or too large is not made right by quotes.
    const bool isNumberLike =
        word.find_first_not_of("0123456789+-*/%.eE_ ") == word.npos || word.starts_with("−") || word == "…";
    replace(isNumberLike ? Repair::Kind::Guess : Repair::Kind::BareWord, jsonString(word));
  }
}

Edit withoutComment(std::string_view text, text::Span comment) {
  const std::size_t begin = text.substr(0, comment.begin).find_last_not_of(" \t") + 1;
  const std::string_view after = text.substr(comment.end);
  std::size_t lineBreak = after.starts_with('\n') ? 1 : 0;
  if (after.starts_with("\r\n")) lineBreak = 2;
  const bool hasOwnLine = begin == 0 || text[begin - 1] == '\n';
  return {.span = json::spanFrom(begin, comment.end + (hasOwnLine ? lineBreak : 0))};
}

}  // namespace bombowa::ruleset::assist
