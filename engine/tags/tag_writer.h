#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "tags/finder.h"

namespace bombowa::engine {

/// Writes a tag that parses back to exactly the values given. text() fails on the first value that cannot be written.
class TagWriter {
 public:
  explicit TagWriter(TagKind kind);

  TagWriter& add(std::string_view key, std::string_view value);
  TagWriter& add(std::string_view key, int value);
  /// Adds the result of a name look-up. If the look-up failed, text() fails too.
  TagWriter& addFound(std::string_view key, const Result<std::string>& name);
  TagWriter& addBare(std::string_view word);

  [[nodiscard]] Result<std::string> text() const;

 private:
  TagKind kind_;
  std::string text_;
  std::optional<Failure> failure_;
};

/// Whether the value can be written in a tag and read back unchanged.
[[nodiscard]] bool fitsInTag(TagKind kind, std::string_view value);

}  // namespace bombowa::engine
