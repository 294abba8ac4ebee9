#include "scoreboard/run/transcript.h"

#include <array>
#include <utility>

#include "scoreboard/run/messages.h"
#include "text/strings.h"

namespace bombowa::scoreboard {

void Transcript::add(OutputLine line) {
  if (full()) {
    ++leftOut_;
    return;
  }
  bytes_ += line.text.bytes();
  for (const std::string& reader : line.readers) bytes_ += reader.size();
  lines_.push_back(std::move(line));
}

std::vector<OutputLine> Transcript::finish() && {
  if (leftOut_ > 0) {
    lines_.push_back({.text = RichText(note::kLinesLeftOut(leftOut_).in(language_))});
  }
  return std::move(lines_);
}

OutputLine errorLine(const Failure& failure, Language language) {
  return {.kind = OutputLine::Kind::Error, .text = RichText(messageOf(failure).in(language))};
}

OutputLine syntaxErrorLine(const Failure& failure, std::size_t column, Language language) {
  return {.kind = OutputLine::Kind::Error, .text = RichText(note::kAtColumn(column, messageOf(failure)).in(language))};
}

}  // namespace bombowa::scoreboard
