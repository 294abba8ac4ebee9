#include "fuzz/targets/json_mutation.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "json/document.h"

namespace bombowa::fuzz {
namespace {

void addDescendants(std::vector<json::Value>& values, json::Value parent) {
  for (const json::Value child : parent) {
    values.push_back(child);
    addDescendants(values, child);
  }
}

class Mutation {
 public:
  Mutation(std::string_view text, std::vector<json::Value> values, std::span<const std::string> words, Random& random)
      : text_(text), values_(std::move(values)), words_(words), random_(random) {}

  std::string result() {
    const json::Value value = anyOf(values_);
    const auto [begin, end] = value.span();
    const std::size_t start = value.parent().isObject() ? value.keySpan().begin : begin;
    const std::string key(text_.substr(start, begin - start));
    switch (random_.below(6)) {
      case 0: return without(start, end);
      case 1: return spliced(start, start, key + textOf(alike(value)) + ',');
      case 2: return spliced(start, start, (key.empty() ? "" : anyWord(true)) + anyValue() + ',');
      case 3: return spliced(begin, end, anyValue());
      case 4: return spliced(begin, end, value.isNumber() ? std::to_string(random_.between(-2, 101)) : anyValue());
      default: return spliced(begin, end, textOf(alike(value)));
    }
  }

 private:
  template <class Items>
  const Items::value_type& anyOf(const Items& items) {
    return items[random_.below(static_cast<std::uint32_t>(items.size()))];
  }

  std::string anyWord(bool isKey) {
    for (;;) {
      const std::string& word = anyOf(words_);
      if (word.ends_with(':') == isKey) return word;
    }
  }

  std::string anyValue() { return random_.below(2) == 0 ? anyWord(false) : textOf(anyOf(values_)); }

  /// Returns a value with the same type and key, which is likely to be valid in the same place.
  json::Value alike(json::Value value) {
    std::vector<json::Value> found;
    std::ranges::copy_if(values_, std::back_inserter(found), [&](json::Value other) {
      return other.key() == value.key() && other.type() == value.type() &&
             (!value.key().empty() || other.parent().key() == value.parent().key());
    });
    return anyOf(found);
  }

  [[nodiscard]] std::string textOf(json::Value value) const {
    return std::string(text_.substr(value.span().begin, value.span().end - value.span().begin));
  }

  [[nodiscard]] std::string spliced(std::size_t begin, std::size_t end, const std::string& piece) const {
    return std::string(text_).replace(begin, end - begin, piece);
  }

  /// Returns the text without this range and one comma next to it.
  [[nodiscard]] std::string without(std::size_t begin, std::size_t end) const {
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t before = text_.find_last_not_of(kSpace, begin - 1);
    const std::size_t after = text_.find_first_not_of(kSpace, end);
    if (text_[before] == ',') return spliced(before, end, "");
    return spliced(begin, text_[after] == ',' ? after + 1 : end, "");
  }

  std::string_view text_;
  std::vector<json::Value> values_;
  std::span<const std::string> words_;
  Random& random_;
};

}  // namespace

std::optional<std::string> mutatedJson(std::string_view input, std::span<const std::string> words, Random& random) {
  const std::size_t brace = std::min(input.find('{'), input.size());
  const auto document = json::Document::parse(input.substr(brace));
  if (!document) return std::nullopt;
  std::vector<json::Value> values;
  addDescendants(values, document->root());
  if (values.empty()) return std::nullopt;
  return std::string(input.substr(0, brace)) + Mutation(input.substr(brace), std::move(values), words, random).result();
}

}  // namespace bombowa::fuzz
