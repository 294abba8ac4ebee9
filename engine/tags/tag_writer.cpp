#include "tags/tag_writer.h"

#include "tags/attributes.h"
#include "tags/messages.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// Quotes a value so that it parses back unchanged. Tags have no escapes, so each way of quoting is tried on the
/// parser.
std::optional<std::string> spellingOf(TagKind kind, std::string_view value) {
  if (value.contains(']') || holdsTag(text::concat({value, "]"}))) return std::nullopt;
  const BareValue bare = kind == TagKind::Sheet ? BareValue::UpToNextAttribute : BareValue::OneWord;
  for (const std::string_view quote : {"\"", "'", ""}) {
    std::string spelling = text::concat({quote, value, quote});
    // The second attribute reveals a quote that would run past the end of the value.
    const std::string body = text::concat({"a=", spelling, " b=\"'\""});
    const Attributes read(body, bare);
    if (read.all().size() == 2 && read.all().front().value == value) return spelling;
  }
  return std::nullopt;
}

}  // namespace

TagWriter::TagWriter(TagKind kind) : kind_(kind), text_(text::concat({"[", tagName(kind), ":"})) {}

TagWriter& TagWriter::add(std::string_view key, std::string_view value) {
  const std::optional<std::string> spelling = spellingOf(kind_, value);
  if (!spelling && !failure_) failure_ = Failure{fault::kUnwritableText(text::excerpt(value))};
  return spelling ? addBare(text::concat({key, "=", *spelling})) : *this;
}

TagWriter& TagWriter::add(std::string_view key, int value) { return add(key, std::to_string(value)); }

TagWriter& TagWriter::addFound(std::string_view key, const Result<std::string>& name) {
  if (!name && !failure_) failure_ = name.error();
  return name ? add(key, *name) : *this;
}

TagWriter& TagWriter::addBare(std::string_view word) {
  text_.append(" ").append(word);
  return *this;
}

Result<std::string> TagWriter::text() const {
  if (failure_) return std::unexpected(*failure_);
  return text_ + "]";
}

bool fitsInTag(TagKind kind, std::string_view value) { return spellingOf(kind, value).has_value(); }

}  // namespace bombowa::engine
