#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/failure.h"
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
  void succeed(std::string_view now);
  void refuse(std::string_view reason);

  /// Empty when the key is absent.
  [[nodiscard]] std::string_view operator[](std::string_view key) const;
  [[nodiscard]] bool ok() const { return (*this)["result"] == "ok"; }
};

/// What running a sheet or clock tag gives.
struct CommandResult {
  Receipt receipt;
  std::optional<Failure> hint;  ///< The cause of a refusal, where its reason does not tell it.
};

/// Of sheet tags in one reply, and likewise of clock tags. Later ones are refused.
inline constexpr std::size_t kMostTagsOfAKind = 40;

/// The longest `now` or `reason`, and the longest of any other value, in UTF-16 units.
inline constexpr std::size_t kLongestResult = 600;
inline constexpr std::size_t kLongestValue = 120;

/// The whole tag.
[[nodiscard]] std::string tagText(const Receipt& receipt);
/// A sheet or clock receipt in one line, such as "Ada spend spark -> 1/3".
[[nodiscard]] std::string digestOf(const Receipt& receipt);

/// Control characters are category Cc and the line and paragraph separators.
[[nodiscard]] bool isControl(char32_t codePoint);
/// What may not stand in a receipt's value: those, a double quote and square brackets.
[[nodiscard]] bool breaksTag(char32_t codePoint);
/// With spaces for those. For the names that are compared without their punctuation.
[[nodiscard]] std::string withoutTagMarks(std::string_view name);

}  // namespace bombowa::engine
