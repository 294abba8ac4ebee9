#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/strings.h"

namespace bombowa::engine {

/// Pieces of prompt text with a separator between them. An empty piece is left out.
class Items {
 public:
  explicit Items(std::string_view separator = ", ") : separator_(separator) {}

  Items& add(std::string_view item) {
    if (!item.empty() && !text_.empty()) text_ += separator_;
    text_ += item;
    return *this;
  }
  Items& add(std::initializer_list<std::string_view> parts) { return add(text::concat(parts)); }

  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] const std::string& text() const { return text_; }
  /// The joined items between `before` and `after`, or an empty string if there are no items.
  [[nodiscard]] std::string between(std::string_view before, std::string_view after = {}) const {
    return empty() ? std::string{} : text::concat({before, text_, after});
  }

 private:
  std::string_view separator_;
  std::string text_;
};

/// Calls `describe` on each entry and joins the results with ", ".
template <class Entries, class Describe>
[[nodiscard]] Items itemsOf(const Entries& entries, const Describe& describe) {
  Items items;
  for (const auto& entry : entries) items.add(describe(entry));
  return items;
}

template <class Entries>
[[nodiscard]] Items labelsOf(const Entries& entries) {
  return itemsOf(entries, [](const auto& entry) { return entry.label; });
}

/// The labels of the entries at those indexes.
template <class Entries, class Indexes>
[[nodiscard]] Items labelsOf(const Entries& entries, const Indexes& indexes) {
  return itemsOf(indexes, [&](auto index) { return entries[index].label; });
}

}  // namespace bombowa::engine
