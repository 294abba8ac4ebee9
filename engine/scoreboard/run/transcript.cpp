#include "scoreboard/run/transcript.h"

#include <array>
#include <utility>

#include "scoreboard/run/notes.h"
#include "text/wording.h"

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
    lines_.push_back({.text = RichText(text::fill(wordingOf(Note::LinesLeftOut, *translated_),
                                                  std::array{std::to_string(leftOut_)}))});
  }
  return std::move(lines_);
}

OutputLine errorLine(const Failure& failure, const text::Translation& translated) {
  return {.kind = OutputLine::Kind::Error, .text = RichText(messageOf(failure, translated))};
}

OutputLine syntaxErrorLine(const Failure& failure, std::size_t column, const text::Translation& translated) {
  const std::array arguments{std::to_string(column), messageOf(failure, translated)};
  return {.kind = OutputLine::Kind::Error,
          .text = RichText(text::fill(wordingOf(Note::AtColumn, translated), arguments))};
}

}  // namespace bombowa::scoreboard
