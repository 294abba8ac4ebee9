#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace bombowa::text {

/// Both count from 1, the column in UTF-16 units.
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
  /// Past the end of a line, its end.
  [[nodiscard]] std::size_t offsetOf(Position position) const;

 private:
  struct Landmark {
    std::uint32_t offset = 0;
    Position position;
  };

  /// Walks from a known position to the first character boundary at or after `offset`.
  [[nodiscard]] Landmark advanced(Landmark from, std::size_t offset) const;

  std::string_view text_;
  /// Evenly spaced, so that a look-up stays cheap in a minified file of one line. Extended on demand.
  mutable std::vector<Landmark> landmarks_;
};

}  // namespace bombowa::text
