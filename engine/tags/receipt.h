#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.h"
#include "messages/phrase.h"
#include "rules/refusal.h"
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

/// A receipt's `now`, or why nothing changed.
using Outcome = Attempt<Phrase>;

/// What running a sheet or clock tag gives.
struct CommandResult {
  Receipt receipt;
  Phrase digest;                ///< One line, such as "Ada spend spark -> 1/3".
  std::optional<Failure> hint;  ///< The cause of a refusal, where its reason does not tell it.

  Phrase refusal;  ///< The reason in words. Empty unless it was refused.

  /// Ends a receipt that holds the request. `asked` is that request as the digest tells it.
  void finish(const Phrase& asked, const Outcome& outcome);
};

/// Of sheet tags in one reply, and likewise of clock tags. Later ones are refused.
inline constexpr std::size_t kMostTagsOfAKind = 40;

/// The longest `now` or `reason`, and the longest of any other value, in UTF-16 units.
inline constexpr std::size_t kLongestResult = 600;
inline constexpr std::size_t kLongestValue = 120;

/// Such as "Ada refused (insufficient)".
[[nodiscard]] Phrase refusedPhrase(const Phrase& what, const Refusal& refusal);

/// The whole tag.
[[nodiscard]] std::string tagText(const Receipt& receipt);

}  // namespace bombowa::engine
