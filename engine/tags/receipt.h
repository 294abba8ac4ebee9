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

/// The tag that replaces a sheet or clock tag in a reply. It repeats the request and adds the result.
struct Receipt {
  struct Entry {
    std::string key;
    std::optional<std::string> value;  ///< Nullopt for a word without a value, such as a clock's `clear`.
  };

  TagKind kind = TagKind::Sheet;
  std::vector<Entry> entries;

  /// Adds an attribute. The value is shortened to its limit and loses any characters that could end the tag.
  void add(std::string_view key, std::string_view value);

  /// The value of that attribute, or empty if it is absent.
  [[nodiscard]] std::string_view operator[](std::string_view key) const;
  [[nodiscard]] bool ok() const { return (*this)["result"] == "ok"; }
};

/// The text of a receipt's `now` attribute, which gives the new value, or the reason why nothing changed.
using Outcome = Attempt<Phrase>;

/// The result of running a sheet or clock tag.
struct CommandResult {
  Receipt receipt;
  Phrase digest;                ///< A one-line summary, such as "Ada spend spark -> 1/3".
  std::optional<Failure> hint;  ///< Explains a refusal whose `reason` does not show the cause.

  Phrase refusal;  ///< The refusal's reason as a sentence. Empty unless the tag was refused.

  /// Adds the outcome to a receipt that already has the request. `asked` is the request's part of `digest`.
  void finish(const Phrase& asked, const Outcome& outcome);
};

/// The most sheet tags in one reply, and separately the most clock tags. Later ones are refused.
inline constexpr std::size_t kMostTagsOfAKind = 40;

/// The longest `now` or `reason`, and the longest of any other value, in UTF-16 units.
inline constexpr std::size_t kLongestResult = 600;
inline constexpr std::size_t kLongestValue = 120;

/// Words a refusal, such as "Ada refused (insufficient)".
[[nodiscard]] Phrase refusedPhrase(const Phrase& what, const Refusal& refusal);

/// Writes the receipt as a whole tag.
[[nodiscard]] std::string tagText(const Receipt& receipt);

}  // namespace bombowa::engine
