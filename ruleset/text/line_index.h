#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace bombowa::text {

/// A line and a column, both counted from 1. The column is in UTF-16 units.
struct Position {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  bool operator==(const Position&) const = default;
};

/// Turns byte offsets into positions as an editor shows them: LF, CRLF and CR each end a line, and a leading byte
/// order mark takes no column. The text must outlive the index.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text);

  [[nodiscard]] Position positionOf(std::uint32_t offset) const;
  /// Returns the byte offset of a position. A column past the end of its line gives the line's end.
  [[nodiscard]] std::size_t offsetOf(Position position) const;

 private:
  struct Landmark {
    std::uint32_t offset = 0;
    Position position;
  };

  /// Walks from a known position to the first character boundary at or after `offset`.
  [[nodiscard]] Landmark advanced(Landmark from, std::size_t offset) const;

  std::string_view text_;
  /// Known positions at even intervals, so that look-ups stay fast in a minified one-line file. Extended on demand.
  mutable std::vector<Landmark> landmarks_;
};

}  // namespace bombowa::text
