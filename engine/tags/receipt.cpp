#include "tags/receipt.h"

#include <algorithm>
#include <initializer_list>

#include "text/strings.h"

namespace bombowa::engine {
namespace {

const Receipt::Entry* entryOf(const Receipt& receipt, std::string_view key) {
  const auto found = std::ranges::find(receipt.entries, key, &Receipt::Entry::key);
  return found == receipt.entries.end() ? nullptr : &*found;
}

std::string_view firstPresent(const Receipt& receipt, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (entryOf(receipt, key) != nullptr) return receipt[key];
  }
  return {};
}

std::string cleanedValue(std::string_view value) {
  std::string cleaned;
  std::optional<std::size_t> spaceBegin;
  for (std::size_t at = 0; at < value.size();) {
    char32_t codePoint = text::nextCodePoint(value, at);
    if (breaksTag(codePoint)) codePoint = ' ';
    if (!text::isWhitespace(codePoint)) {
      spaceBegin.reset();
    } else if (spaceBegin) {
      // One odd space, such as a no-break one, stays. A run of any becomes a plain one.
      cleaned.resize(*spaceBegin);
      codePoint = ' ';
    } else {
      spaceBegin = cleaned.size();
    }
    text::appendCodePoint(cleaned, codePoint);
  }
  return std::string(text::trim(cleaned));
}

/// Cut between the parts of a list where it has any, so that no part is shown by halves.
std::string_view shortened(std::string_view value, std::size_t longest) {
  std::string_view cut = text::cutUtf16(value, longest);
  if (cut.size() == value.size()) return value;
  const std::size_t lastPart = cut.rfind("; ");
  if (lastPart != std::string_view::npos && lastPart > 0) cut = cut.substr(0, lastPart);
  return text::trim(cut);
}

std::string wordsOf(std::initializer_list<std::string_view> parts) {
  std::vector<std::string_view> present(parts);
  std::erase(present, std::string_view());
  return text::join(present, " ");
}

}  // namespace

bool isControl(char32_t codePoint) {
  return codePoint < 0x20 || (codePoint >= 0x7F && codePoint <= 0x9F) || codePoint == 0x2028 || codePoint == 0x2029;
}

bool breaksTag(char32_t codePoint) {
  return isControl(codePoint) || codePoint == '"' || codePoint == '[' || codePoint == ']';
}

std::string withoutTagMarks(std::string_view name) {
  std::string plain;
  for (const char32_t codePoint : text::codePoints(name)) {
    const char32_t kept = breaksTag(codePoint) ? U' ' : codePoint;
    if (kept != U' ' || !plain.ends_with(' ')) text::appendCodePoint(plain, kept);
  }
  return std::string(text::trim(plain));
}

void Receipt::add(std::string_view key, std::string_view value) {
  const std::size_t longest = key == "now" || key == "reason" ? kLongestResult : kLongestValue;
  entries.push_back({std::string(key), std::string(shortened(cleanedValue(value), longest))});
}

void Receipt::succeed(std::string_view now) {
  add("result", "ok");
  add("now", now);
}

void Receipt::refuse(std::string_view reason) {
  add("result", "refused");
  add("reason", reason);
}

std::string_view Receipt::operator[](std::string_view key) const {
  const Entry* entry = entryOf(*this, key);
  return entry != nullptr && entry->value ? std::string_view(*entry->value) : std::string_view();
}

std::string tagText(const Receipt& receipt) {
  std::string tag = text::concat({"[", tagName(receipt.kind), ":"});
  for (const auto& [key, value] : receipt.entries) {
    tag.append(" ").append(key);
    if (value) tag.append("=\"").append(*value).append("\"");
  }
  return tag + "]";
}

std::string digestOf(const Receipt& receipt) {
  std::string subject = wordsOf({"clock", receipt["name"]});
  if (receipt.kind == TagKind::Sheet) {
    const std::string_view who = receipt["sheet"] == "party" ? receipt["sheet"] : receipt["who"];
    const std::string_view target = firstPresent(
        receipt, {"name", "pool", "track", "condition", "state", "field", "ability", "skill", "save", "rest", "days"});
    subject = wordsOf({who, receipt["op"].empty() ? "sheet" : receipt["op"], target});
  }
  return receipt.ok() ? wordsOf({subject, "->", receipt["now"]})
                      : text::concat({subject, " refused (", receipt["reason"], ")"});
}

}  // namespace bombowa::engine
