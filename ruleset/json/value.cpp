#include <cmath>
#include <iterator>

#include "json/document.h"

namespace bombowa::json {

bool Value::isInteger() const {
  constexpr double kLargestSafeInteger = 9007199254740991.0;
  return isNumber() && std::abs(number()) <= kLargestSafeInteger && number() == std::floor(number());
}

Value Value::operator[](std::string_view name) const {
  Value found;
  if (!isObject()) return found;
  for (const Value member : *this) {
    if (member.key() == name) found = member;
  }
  return found;
}

Value Value::at(std::uint32_t index) const { return index < size() ? *std::next(begin(), index) : Value(); }

Value Value::parent() const { return node_->parentDistance == 0 ? Value() : Value(node_ - node_->parentDistance); }

std::string Value::pointer() const {
  std::string result;
  for (Value child = *this; child.parent(); child = child.parent()) {
    const Value container = child.parent();
    if (container.isObject()) {
      result.insert(0, pointerStep(child.key()));
    } else {
      result.insert(0, pointerStep(std::to_string(std::distance(container.begin(), Iterator(child.node_)))));
    }
  }
  return result;
}

std::string pointerStep(std::string_view key) {
  std::string step = "/";
  for (const char byte : key) {
    if (byte == '~' || byte == '/') {
      step += byte == '~' ? "~0" : "~1";
    } else {
      step += byte;
    }
  }
  return step;
}

}  // namespace bombowa::json
