#include "text/line_index.h"

#include <algorithm>
#include <cstring>

#include "text/utf8.h"

namespace bombowa::text {
namespace {

constexpr std::size_t kLandmarkSpacing = 512;

/// Skips ASCII that is no control character, eight bytes at a time. It may stop short of the run's end.
std::size_t plainRunEnd(std::string_view text, std::size_t at) {
  constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
  std::uint64_t word = 0;
  for (; at + sizeof word <= text.size(); at += sizeof word) {
    std::memcpy(&word, &text[at], sizeof word);
    // A byte below the space borrows, which sets its top bit.
    if (((word | (word - (kEachByte * ' '))) & (kEachByte * 0x80)) != 0) break;
  }
  return at;
}

}  // namespace

LineIndex::LineIndex(std::string_view text)
    : text_(text),
      landmarks_{{.offset = static_cast<std::uint32_t>(text.size() - withoutByteOrderMark(text).size())}} {}

LineIndex::Landmark LineIndex::advanced(Landmark from, std::size_t offset) const {
  std::size_t at = from.offset;
  Position position = from.position;
  while (at < offset) {
    const std::size_t runEnd = plainRunEnd(text_.substr(0, offset), at);
    position.column += static_cast<std::uint32_t>(runEnd - at);
    at = runEnd;
    if (at == offset) break;
    const char byte = text_[at];
    if (static_cast<unsigned char>(byte) >= 0x80) {
      position.column += nextCodePoint(text_, at) > 0xFFFF ? 2 : 1;
      continue;
    }
    ++at;
    if (byte == '\n' || (byte == '\r' && !text_.substr(at).starts_with('\n'))) {
      position = {.line = position.line + 1, .column = 1};
    } else if (byte != '\r') {
      ++position.column;
    }
  }
  return {.offset = static_cast<std::uint32_t>(at), .position = position};
}

Position LineIndex::positionOf(std::uint32_t offset) const {
  const std::size_t target = std::min<std::size_t>(offset, text_.size());
  const std::size_t index = target / kLandmarkSpacing;
  while (landmarks_.size() <= index) {
    landmarks_.push_back(advanced(landmarks_.back(), landmarks_.size() * kLandmarkSpacing));
  }
  return advanced(landmarks_[index], target).position;
}

std::size_t LineIndex::offsetOf(Position position) const {
  std::string_view rest = withoutByteOrderMark(text_);
  for (; position.line > 1 && !rest.empty(); --position.line) {
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size() - 1));
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
  }
  return text_.size() - rest.size() + cutUtf16(rest.substr(0, rest.find_first_of("\r\n")), position.column - 1).size();
}

}  // namespace bombowa::text
