#include "check/marks.h"

#include <algorithm>

namespace bombowa::ruleset {

void Marks::doubt(json::Value object, std::string_view key) {
  (*this)[object].hasDoubts = true;
  doubted_.emplace(document_->indexOf(object), key);
}

bool Marks::doubts(json::Value object, std::string_view key) const {
  const std::size_t index = document_->indexOf(object);
  return notes_[index].hasDoubts && (doubted_.contains({index, key}) || doubted_.contains({index, ""}));
}

void Marks::blame(const Spot& spot) {
  if (spot.missingKey.empty()) {
    (*this)[spot.value].blamed = true;
  } else {
    blamedKeys_.emplace(document_->indexOf(spot.value), spot.missingKey);
  }
  for (json::Value outer = spot.value; outer; outer = outer.parent()) (*this)[outer].tainted = true;
}

bool Marks::isBlamed(const Spot& spot) const {
  if (spot.missingKey.empty()) return (*this)[spot.value].blamed;
  return blamedKeys_.contains({document_->indexOf(spot.value), spot.missingKey});
}

json::Value Marks::valueAt(text::Span span) const {
  json::Value value = root();
  while (value.span() != span) {
    const auto inner = std::ranges::find_if(value, [&](json::Value child) { return child.span().end >= span.end; });
    if (inner == value.end()) break;
    value = *inner;
  }
  return value;
}

}  // namespace bombowa::ruleset
