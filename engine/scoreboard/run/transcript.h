#pragma once

#include <cstddef>
#include <vector>

#include "messages/phrase.h"
#include "scoreboard/values/outcome.h"

namespace bombowa::scoreboard {

/// The output of one top-level command. Past its limits it only counts lines.
class Transcript {
 public:
  static constexpr std::size_t kMaxLines = 1000;
  static constexpr std::size_t kMaxBytes = 262'144;

  explicit Transcript(Language language) : language_(language) {}

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] bool full() const { return lines_.size() >= kMaxLines || bytes_ >= kMaxBytes; }
  void add(OutputLine line);
  [[nodiscard]] std::vector<OutputLine> finish() &&;

 private:
  Language language_;
  std::vector<OutputLine> lines_;
  std::size_t bytes_ = 0;
  std::size_t leftOut_ = 0;
};

[[nodiscard]] OutputLine errorLine(const Failure& failure, Language language);
[[nodiscard]] OutputLine syntaxErrorLine(const Failure& failure, std::size_t column, Language language);

}  // namespace bombowa::scoreboard
