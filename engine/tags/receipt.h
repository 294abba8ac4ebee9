#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tags/finder.h"

namespace bombowa::engine {

/// What a tag is rewritten to: the request, echoed, and how it ended.
struct Receipt {
  struct Entry {
    std::string key;
    std::optional<std::string> value;  ///< Nothing for a bare word, such as a clock's `clear`.
  };

  TagKind kind = TagKind::Sheet;
  std::vector<Entry> entries;

  /// Cleans the value, so that it can neither end the tag nor run on without limit.
  void add(std::string_view key, std::string_view value);
  /// Empty when the key is absent.
  [[nodiscard]] std::string_view operator[](std::string_view key) const;
  [[nodiscard]] bool ok() const { return (*this)["result"] == "ok"; }
};

/// The longest `now` or `reason`, and the longest of any other value, in UTF-16 units.
inline constexpr std::size_t kLongestResult = 600;
inline constexpr std::size_t kLongestValue = 120;

/// The whole tag.
[[nodiscard]] std::string tagText(const Receipt& receipt);
/// One line, such as "Ada spend spark -> 1/3".
[[nodiscard]] std::string digestOf(const Receipt& receipt);

[[nodiscard]] bool isControl(char32_t codePoint);

}  // namespace bombowa::engine
