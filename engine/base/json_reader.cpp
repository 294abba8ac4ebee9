#include "base/json_reader.h"

#include <algorithm>

#include "base/messages.h"
#include "json/writer.h"
#include "text/line_index.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

std::string shortForm(json::Value value) {
  if (value.isObject()) return "{…}";
  if (value.isArray()) return "[…]";
  json::Writer out;
  return text::excerpt(out.value(value).text());
}

}  // namespace

Result<json::Document> parseJson(std::string_view text, json::Limits limits) {
  auto document = json::Document::parse(text, limits);
  if (document) return std::move(*document);
  const auto& [fault, offset, pointer] = document.error();
  if (fault == json::Fault::Empty) return fail(fault::kEmptyText);
  if (fault == json::Fault::TooDeep)
    return std::unexpected(Failure{fault::kTooDeep(std::to_string(limits.depth)), pointer});
  if (fault == json::Fault::TooManyChildren) {
    return std::unexpected(Failure{fault::kTooManyItems(std::to_string(limits.children)), pointer});
  }
  const text::Position position = text::LineIndex(text).positionOf(offset);
  const std::string_view rest = text.substr(std::min<std::size_t>(offset, text.size()));
  return fail(fault::kNotJson(std::to_string(position.line), std::to_string(position.column),
                              text::excerpt(rest.substr(0, rest.find_first_of("\r\n")), 20)));
}

void JsonReader::reject(json::Value at, Phrase fault) {
  if (!failure_) failure_ = Failure{std::move(fault), at.pointer()};
}

void JsonReader::rejectValue(json::Value value, const Message<1>& fault) {
  if (!failure_) reject(value, fault(shortForm(value)));
}

json::Value JsonReader::ofType(json::Value value, json::Type type, const Message<1>& fault) {
  if (value.type() == type) return value;
  if (value) rejectValue(value, fault);
  return {};
}

json::Value JsonReader::need(json::Value object, std::string_view key) {
  const json::Value member = this->object(object)[key];
  if (object && !member) reject(object, fault::kMissingKey(std::string(key)));
  return member;
}

json::Value JsonReader::object(json::Value value) { return ofType(value, json::Type::Object, fault::kNotAnObject); }

json::Value JsonReader::closedObject(json::Value value, std::initializer_list<std::string_view> keys) {
  for (const json::Value member : object(value)) {
    if (!std::ranges::contains(keys, member.key())) reject(member, fault::kUnknownKey(text::excerpt(member.key())));
  }
  return object(value);
}

json::Value JsonReader::array(json::Value value, std::size_t mostElements) {
  const json::Value elements = ofType(value, json::Type::Array, fault::kNotAnArray);
  if (elements.size() <= mostElements) return elements;
  reject(value, fault::kTooManyItems(std::to_string(mostElements)));
  return {};
}

std::string JsonReader::string(json::Value value, std::size_t longest) {
  const std::string_view content = ofType(value, json::Type::String, fault::kNotAString).string();
  if (content.size() <= longest || text::codePointCount(content) <= longest) return std::string(content);
  reject(value, fault::kStringTooLong(std::to_string(longest)));
  return {};
}

std::vector<std::string> JsonReader::strings(json::Value value, std::size_t mostElements) {
  std::vector<std::string> contents;
  for (const json::Value element : array(value, mostElements)) contents.push_back(string(element));
  return contents;
}

double JsonReader::number(json::Value value) { return ofType(value, json::Type::Number, fault::kNotANumber).number(); }

double JsonReader::integer(json::Value value, double low, double high) {
  if (value.isInteger() && value.number() >= low && value.number() <= high) return value.number();
  if (value) reject(value, fault::kNotAnIntegerIn(shortForm(value), low, high));
  return low;
}

}  // namespace bombowa::engine
