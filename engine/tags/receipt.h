#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/failure.h"
#include "tags/finder.h"
#include "tags/phrase.h"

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

/// What running a sheet or clock tag gives.
struct CommandResult {
  Receipt receipt;
  Phrase digest;                ///< One line, such as "Ada spend spark -> 1/3".
  std::optional<Failure> hint;  ///< The cause of a refusal, where its reason does not tell it.

  // Each ends a receipt that holds the request. `asked` is that request as the digest tells it.
  void succeed(Phrase asked, const Phrase& now);
  void refuse(Phrase asked, const Phrase& reason);
};

/// Of sheet tags in one reply, and likewise of clock tags. Later ones are refused.
inline constexpr std::size_t kMostTagsOfAKind = 40;

/// The longest `now` or `reason`, and the longest of any other value, in UTF-16 units.
inline constexpr std::size_t kLongestResult = 600;
inline constexpr std::size_t kLongestValue = 120;

[[nodiscard]] Phrase refusedPhrase(Phrase what, Phrase reason);

/// The whole tag.
[[nodiscard]] std::string tagText(const Receipt& receipt);

}  // namespace bombowa::engine
