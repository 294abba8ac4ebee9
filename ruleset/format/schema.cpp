#include <cmath>

#include "format/format.h"
#include "format/messages.h"
#include "format/text_rules.h"
#include "json/writer.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::ruleset::format {
namespace {

class SchemaWriter {
 public:
  explicit SchemaWriter(Language language) : language_(language) {}

  std::string write() {
    out_.object([&] {
      out_.member("$schema", "http://json-schema.org/draft-07/schema#").member("title", "Marinara Engine ruleset");
      writeInPlace(documentShape());
      out_.key("definitions").object([&] {
        // Writing one definition can discover more.
        for (std::size_t written = 0; written < definitions_.size();) {
          const Shape& shape = *definitions_[written++];
          out_.key(shape.name).object([&] { writeInPlace(shape); });
        }
      });
    });
    return out_.text();
  }

 private:
  void writeShape(const Shape& shape) {
    out_.object([&] { shape.name.empty() ? writeInPlace(shape) : writeReference(shape); });
  }

  void writeReference(const Shape& shape) {
    if (std::ranges::find(definitions_, shape.name, &Shape::name) == definitions_.end()) definitions_.push_back(&shape);
    out_.member("$ref", text::concat({"#/definitions/", shape.name}));
  }

  void writeInPlace(const Shape& shape) {
    switch (shape.form) {
      case Form::Anything: break;
      case Form::Boolean:
        out_.member("type", "boolean");
        if (shape.min == shape.max) out_.member("const", shape.min != 0);
        break;
      case Form::Number:
      case Form::Integer:
        out_.member("type", shape.form == Form::Number ? "number" : "integer");
        writeLimits(shape, shape.excludesMin ? "exclusiveMinimum" : "minimum", "maximum");
        break;
      case Form::Text:
        out_.member("type", "string");
        if (shape.rule != TextRule::Trimmed) writeLimits(shape, "minLength", "maxLength");
        if (shape.rule != TextRule::Plain) out_.member("pattern", patternOf(shape));
        break;
      case Form::Word: writeWord(shape); break;
      case Form::Tag: out_.member("type", "string"); break;
      case Form::List:
      case Form::Pair: writeArray(shape); break;
      case Form::Map: writeMap(shape); break;
      case Form::Object:
      case Form::Overlay: writeObject(shape); break;
      case Form::Tagged: writeTagged(shape); break;
      case Form::Either:
        out_.key("anyOf").array(shape.options, [&](const Shape& option) { writeShape(option); });
        break;
    }
  }

  void writeLimits(const Shape& shape, std::string_view minKey, std::string_view maxKey) {
    if (std::isfinite(shape.min)) out_.member(minKey, shape.min);
    if (std::isfinite(shape.max)) out_.member(maxKey, shape.max);
  }

  void writeWord(const Shape& shape) {
    if (!shape.nullable) out_.member("type", "string");
    out_.key("enum").beginArray();
    for (const std::string_view word : wordsOf(shape)) out_.value(word);
    if (shape.nullable) out_.null();
    out_.endArray();
  }

  void writeArray(const Shape& shape) {
    out_.member("type", "array");
    writeLimits(shape, "minItems", "maxItems");
    out_.key("items");
    if (shape.form == Form::List) {
      writeShape(*shape.element);
    } else {
      out_.array(std::array{shape.first, shape.element}, [&](const Shape* half) { writeShape(*half); });
    }
  }

  void writeMap(const Shape& shape) {
    out_.member("type", "object").key("properties").raw(R"({"$comment":true})").key("additionalProperties");
    writeShape(*shape.element);
    out_.key("propertyNames").object([&] {
      out_.key("anyOf").beginArray().raw(R"({"const":"$comment"})");
      writeShape(*shape.first);
      out_.endArray();
    });
    if (!std::isfinite(shape.max)) return;
    // A `$comment` key does not count as an entry.
    out_.key("if").raw(R"({"required":["$comment"]})");
    out_.key("then").object(
        [&] { out_.member("minProperties", shape.min + 1).member("maxProperties", shape.max + 1); });
    out_.key("else").object([&] { writeLimits(shape, "minProperties", "maxProperties"); });
  }

  void writeObject(const Shape& shape) {
    out_.member("type", "object").key("properties").object([&] {
      out_.member("$comment", true);
      if (&shape == &documentShape()) out_.member("$schema", true);
      for (const Key& key : shape.keys)
        writeKey(key, shape.form == Form::Overlay && key.presence != Presence::Required);
      if (shape.form != Form::Overlay) return;
      for (const std::string_view locked : wordsOf(shape)) out_.member(locked, false);
    });
    if (shape.form == Form::Overlay) {
      out_.key("additionalProperties").raw(R"({"type":"null"})");
    } else {
      out_.member("additionalProperties", shape.open);
      writePresence(shape);
    }
  }

  void writeKey(const Key& key, bool nullable) {
    out_.key(key.name).object([&] {
      writeHelp(key);
      // In an override, a key left out is inherited.
      if (!key.fallback.empty() && !nullable) out_.key("default").raw(key.fallback);
      if (!nullable && key.shape.name.empty()) {
        writeInPlace(key.shape);
        return;
      }
      // Draft 7 ignores whatever stands beside a reference, so the reference goes one level down.
      out_.key(nullable ? "anyOf" : "allOf").beginArray();
      writeShape(key.shape);
      if (nullable) out_.raw(R"({"type":"null"})");
      out_.endArray();
    });
  }

  void writeHelp(const Key& key) {
    std::string help(key.help.in(language_));
    if (key.minor > 0) help.append(" ").append(words::kNeedsCapability(key.minor).in(language_));
    out_.member("description", help);
  }

  void writePresence(const Shape& shape) {
    if (const std::uint32_t bits = shape.bitsOf(Presence::Required)) out_.key("required").array(keyNames(shape, bits));
    if (shape.bitsOf(Presence::OneOf) == 0 && shape.bitsOf(Presence::SomeOf) == 0) return;
    out_.key("allOf").beginArray();
    for (const Presence set : {Presence::OneOf, Presence::AnotherOneOf, Presence::SomeOf}) {
      if (shape.bitsOf(set) == 0) continue;
      out_.beginObject().key(set == Presence::SomeOf ? "anyOf" : "oneOf");
      out_.array(keyNames(shape, shape.bitsOf(set)), [&](std::string_view name) {
        out_.beginObject().key("required").array(std::array{name}).endObject();
      });
      out_.endObject();
    }
    out_.endArray();
  }

  void writeTagged(const Shape& shape) {
    const std::array tagKey{shape.words};
    out_.member("type", "object").key("required").array(tagKey);
    out_.key("properties").beginObject().key(shape.words).object([&] {
      writeHelp(*findKey(shape, shape.words));
      out_.key("enum").array(shape.options, [&](const Shape& option) { out_.value(option.tag); });
    });
    out_.endObject().key("allOf").array(shape.options, [&](const Shape& option) {
      out_.beginObject().key("if").object([&] {
        out_.key("required").array(tagKey).key("properties");
        out_.object([&] { out_.key(shape.words).object([&] { out_.member("const", option.tag); }); });
      });
      out_.key("then");
      writeShape(option);
      out_.endObject();
    });
  }

  Language language_;
  json::Writer out_;
  std::vector<const Shape*> definitions_;
};

}  // namespace

std::string schemaText(Language language) { return SchemaWriter(language).write(); }

}  // namespace bombowa::ruleset::format
