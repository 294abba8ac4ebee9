#include "format/format.h"

#include "format/document_keys.h"

namespace bombowa::ruleset::format {
namespace {

std::string_view takeWord(std::string_view& words) {
  const std::string_view first = words.substr(0, words.find('|'));
  words.remove_prefix(std::min(words.size(), first.size() + 1));
  return first;
}

}  // namespace

const Shape& documentShape() { return kObject<kDocumentKeys>; }

const Shape& valueRefShape() { return kRef; }

std::vector<std::string_view> wordsOf(const Shape& shape) {
  std::vector<std::string_view> words;
  for (std::string_view rest = shape.words; !rest.empty();) words.push_back(takeWord(rest));
  return words;
}

std::optional<std::size_t> findWord(const Shape& shape, std::string_view word) {
  std::string_view rest = shape.words;
  for (std::size_t index = 0; !rest.empty(); ++index) {
    if (takeWord(rest) == word) return index;
  }
  return std::nullopt;
}

std::vector<std::string_view> keyNames(const Shape& shape, std::uint32_t bits) {
  std::vector<std::string_view> names;
  for (std::size_t index = 0; index < shape.keys.size; ++index) {
    if ((bits >> index & 1U) != 0) names.push_back(shape.keys[index].name);
  }
  return names;
}

}  // namespace bombowa::ruleset::format
