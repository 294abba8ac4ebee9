#include "report/arguments.h"

#include <algorithm>
#include <vector>

#include "text/strings.h"

namespace bombowa::ruleset {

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
