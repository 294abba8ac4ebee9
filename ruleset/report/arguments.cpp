#include "report/arguments.h"

#include <algorithm>
#include <vector>

#include "json/writer.h"
#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::ruleset {

std::string quoted(std::string_view text) {
  json::Writer out;
  return out.value(text::excerpt(text)).text();
}

std::string shown(json::Value value) {
  if (value.isArray()) return value.size() == 0 ? "[]" : "[…]";
  if (value.isObject()) return value.size() == 0 ? "{}" : "{…}";
  if (value.isString()) return quoted(value.string());
  if (value.isNumber()) return text::numberText(value.number());
  if (value.isBoolean()) return value.boolean() ? "true" : "false";
  return "null";
}

std::string listed(std::span<const std::string_view> names) {
  constexpr std::size_t kMostListed = 24;
  if (names.empty()) return "—";
  const std::string first = text::join(names.first(std::min(names.size(), kMostListed)), ", ");
  return names.size() > kMostListed ? first + ", …" : first;
}

std::string codePointName(char32_t codePoint) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string digits;
  for (; codePoint > 0 || digits.size() < 4; codePoint /= kDigits.size()) {
    digits.insert(0, 1, kDigits[codePoint % kDigits.size()]);
  }
  return "U+" + digits;
}

std::string keyPath(json::Value value) {
  std::vector<std::string_view> keys;
  for (; value.parent(); value = value.parent()) {
    if (value.parent().isObject()) keys.push_back(value.key());
  }
  std::ranges::reverse(keys);
  return text::join(keys, ".");
}

}  // namespace bombowa::ruleset
