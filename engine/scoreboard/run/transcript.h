#pragma once

#include <cstddef>
#include <vector>

#include "scoreboard/outcome.h"
#include "text/translation.h"

namespace bombowa::scoreboard {

/// The output of one top-level command. Past its limits it only counts lines.
class Transcript {
 public:
  static constexpr std::size_t kMaxLines = 1000;
  static constexpr std::size_t kMaxBytes = 262'144;

  /// The translation must outlive it.
  explicit Transcript(const text::Translation& translated) : translated_(&translated) {}

  [[nodiscard]] const text::Translation& translation() const { return *translated_; }
  [[nodiscard]] bool full() const { return lines_.size() >= kMaxLines || bytes_ >= kMaxBytes; }
  void add(OutputLine line);
  [[nodiscard]] std::vector<OutputLine> finish() &&;

 private:
  const text::Translation* translated_;
  std::vector<OutputLine> lines_;
  std::size_t bytes_ = 0;
  std::size_t leftOut_ = 0;
};

[[nodiscard]] OutputLine errorLine(const Failure& failure, const text::Translation& translated);
[[nodiscard]] OutputLine syntaxErrorLine(const Failure& failure, std::size_t column,
                                         const text::Translation& translated);

}  // namespace bombowa::scoreboard
