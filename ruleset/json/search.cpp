#include "json/search.h"

#include <algorithm>
#include <charconv>

namespace bombowa::json {

Value valueAround(Value root, std::size_t offset) {
  const auto holds = [&](Value child) { return offset <= child.span().end && startOf(child) <= offset; };
  for (Value value = root;;) {
    const auto inner = std::ranges::find_if(value, holds);
    if (inner == value.end()) return value;
    value = *inner;
  }
}

Value nearestTo(Value root, std::string_view pointer) {
  Value value = root;
  while (!pointer.empty()) {
    const std::string_view step = pointer.substr(0, pointer.find('/', 1));
    pointer.remove_prefix(step.size());
    Value found;
    std::size_t index = 0;
    for (const Value child : value) {
      if (step == (value.isObject() ? pointerStep(child.key()) : "/" + std::to_string(index++))) found = child;
    }
    if (!found) break;
    value = found;
  }
  return value;
}

std::uint32_t offsetInSource(std::string_view source, text::Span token, std::size_t offset) {
  std::uint32_t at = token.begin + 1;
  for (std::size_t decoded = 0; decoded < offset && at + 1 < token.end;) {
    if (!source.substr(at).starts_with("\\u")) {
      at += source[at] == '\\' ? 2 : 1;
      ++decoded;
      continue;
    }
    const std::string_view digits = source.substr(at + 2, 4);
    unsigned unit = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16);
    // Each half of a surrogate pair stands for two of four bytes.
    const bool twoBytes = unit < 0x800 || (unit >= 0xD800 && unit <= 0xDFFF);
    decoded += unit < 0x80 ? 1 : (twoBytes ? 2 : 3);
    at += 6;
  }
  return at;
}

text::Span spanInSource(std::string_view source, Value string, std::string_view part) {
  const auto begin = static_cast<std::size_t>(part.data() - string.string().data());
  return {.begin = offsetInSource(source, string.span(), begin),
          .end = offsetInSource(source, string.span(), begin + part.size())};
}

}  // namespace bombowa::json
