#include "json/writer.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cmath>

#include "json/tokens.h"
#include "text/numbers.h"

namespace bombowa::json {

struct Writer::Output {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

Writer::Writer() : output_(std::make_unique<Output>()) {}
Writer::~Writer() = default;

Writer& Writer::key(std::string_view name) { return value(name); }

Writer& Writer::null() { return raw("null"); }

Writer& Writer::value(std::string_view text) {
  // RapidJSON asserts on the null pointer of an empty view.
  if (text.empty()) text = "";
  output_->writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return *this;
}

Writer& Writer::value(double number) {
  if (std::isnan(number)) return null();
  if (std::isinf(number)) return raw(number > 0 ? "1e999" : "-1e999");
  return raw(text::numberText(number));
}

Writer& Writer::value(Value parsed) {
  switch (parsed.type()) {
    case Type::Boolean: return value(parsed.boolean());
    case Type::Number: return raw(parsed.digits());
    case Type::String: return value(parsed.string());
    case Type::Array: return array(parsed);
    case Type::Object:
      return object([&] {
        for (const Value child : parsed) member(child.key(), child);
      });
    case Type::Absent:
    case Type::Null: break;
  }
  return null();
}

Writer& Writer::raw(std::string_view json) {
  output_->writer.RawValue(json.data(), json.size(), rapidjson::kObjectType);
  return *this;
}

Writer& Writer::beginObject() {
  output_->writer.StartObject();
  return *this;
}

Writer& Writer::endObject() {
  output_->writer.EndObject();
  return *this;
}

Writer& Writer::beginArray() {
  output_->writer.StartArray();
  return *this;
}

Writer& Writer::endArray() {
  output_->writer.EndArray();
  return *this;
}

std::string Writer::text() const { return {output_->buffer.GetString(), output_->buffer.GetSize()}; }

std::string indented(std::string_view compact) {
  std::string result;
  std::size_t depth = 0;
  char previous = 0;
  for (const Token& token : tokensOf(compact)) {
    const char first = compact[token.span.begin];
    const bool afterOpener = previous == '{' || previous == '[';
    const bool closes = first == '}' || first == ']';
    if (closes) --depth;
    if (afterOpener != closes || previous == ',') result.append("\n").append(2 * depth, ' ');
    if (previous == ':') result += ' ';
    result += compact.substr(token.span.begin, token.span.end - token.span.begin);
    if (first == '{' || first == '[') ++depth;
    previous = first;
  }
  return result;
}

}  // namespace bombowa::json
