#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "tags/finder.h"

namespace bombowa::engine {

/// Writes one tag that reads back as exactly what was put in, or remembers the first thing that it could not write.
class TagWriter {
 public:
  explicit TagWriter(TagKind kind);

  TagWriter& add(std::string_view key, std::string_view value);
  TagWriter& add(std::string_view key, int value);
  /// A name that may not have been found.
  TagWriter& addFound(std::string_view key, const Result<std::string>& name);
  TagWriter& addBare(std::string_view word);

  [[nodiscard]] Result<std::string> text() const;

 private:
  TagKind kind_;
  std::string text_;
  std::optional<Failure> failure_;
};

/// Whether some spelling carries that value through a tag.
[[nodiscard]] bool fitsInTag(TagKind kind, std::string_view value);

}  // namespace bombowa::engine
