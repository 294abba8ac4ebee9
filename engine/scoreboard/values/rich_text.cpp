#include "scoreboard/values/rich_text.h"

#include "text/utf8.h"

namespace bombowa::scoreboard {

void RichText::append(std::string_view text, const Style& style) {
  if (text.empty() || full()) return;
  if (runs_.empty() || runs_.back().style != style) runs_.push_back({.text = {}, .style = style});
  std::string& last = runs_.back().text;
  if (text.size() <= kMaxBytes - bytes_) {
    last += text;
    bytes_ += text.size();
    return;
  }
  std::size_t kept = 0;
  while (bytes_ + kept < kMaxBytes) text::nextCodePoint(text, kept);
  last.append(text.substr(0, kept)).append("…");
  bytes_ = kMaxBytes + 1;
}

void RichText::append(const RichText& other, const Style& outer) {
  for (const TextRun& run : other.runs_) {
    if (full()) return;
    append(run.text, {.color = run.style.color.empty() ? outer.color : run.style.color,
                      .formats = static_cast<std::uint8_t>(run.style.formats | outer.formats)});
  }
}

std::string RichText::plain() const {
  std::string result;
  for (const TextRun& run : runs_) result += run.text;
  return result;
}

}  // namespace bombowa::scoreboard
