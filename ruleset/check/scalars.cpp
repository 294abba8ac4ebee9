#include "check/scalars.h"

#include <algorithm>
#include <cmath>

#include "format/format.h"
#include "format/text_rules.h"
#include "text/nearest.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

using format::Form;
using format::Shape;
using format::TextRule;

std::string_view typeName(Form form) {
  switch (form) {
    case Form::Boolean: return "boolean";
    case Form::Number: return "number";
    case Form::Integer: return "integer";
    case Form::Text:
    case Form::Word:
    case Form::Tag: return "string";
    case Form::List:
    case Form::Pair: return "array";
    default: return "object";
  }
}

/// How a value of the shape looks: its words, or the keys that it cannot do without. Failing that, its type.
std::string sketchOf(const Shape& shape) {
  if (shape.form == Form::Word) return text::concat({"\"", text::join(format::wordsOf(shape), R"(" | ")"), "\""});
  if (shape.keys.size == 0) return std::string(typeName(shape.form));
  const std::uint32_t required = shape.bitsOf(format::Presence::Required);
  const auto keys = format::keyNames(shape, required == 0 ? 1 : required);
  return text::concat({"{\"", text::join(keys, R"(": …, ")"), required == 0 ? R"(": …, …})" : R"(": …})"});
}

std::size_t lengthOf(std::string_view text, const Shape& shape) {
  return text::codePointCount(shape.rule == TextRule::Trimmed ? text::trim(text) : text);
}

bool lengthFits(std::string_view text, const Shape& shape) {
  // A text within the limit in bytes is within it in characters, and no minimum is above one.
  const bool bytesDecide = shape.rule != TextRule::Trimmed && static_cast<double>(text.size()) <= shape.max;
  const auto length = static_cast<double>(bytesDecide ? text.size() : lengthOf(text, shape));
  return length >= shape.min && length <= shape.max;
}

void reportSpelling(const Spot& spot, std::string_view text, TextRule rule, Findings& findings) {
  Problem problem = Problem::BadId;
  if (rule == TextRule::Slug) problem = Problem::BadSlug;
  if (rule == TextRule::EntryId) problem = Problem::BadEntryId;
  if (rule == TextRule::Icon) problem = Problem::BadIcon;
  if (rule == TextRule::EntryPath) problem = Problem::BadEntryPath;
  Diagnostic* const diagnostic = findings.add(problem, spot, {quoted(text)});
  if (diagnostic == nullptr) return;
  std::string mended = format::respelt(text, rule == TextRule::Slug || rule == TextRule::EntryId ? '-' : '_');
  if (rule == TextRule::Icon && !mended.starts_with("ic_")) mended.insert(0, "ic_");
  if (format::isSpeltAs(rule, mended)) diagnostic->nearest = std::move(mended);
}

}  // namespace

bool admits(const Shape& shape, json::Type type) {
  switch (shape.form) {
    case Form::Anything: return true;
    case Form::Boolean: return type == json::Type::Boolean;
    case Form::Number:
    case Form::Integer: return type == json::Type::Number;
    case Form::Text:
    case Form::Word:
    case Form::Tag: return type == json::Type::String;
    case Form::List:
    case Form::Pair: return type == json::Type::Array;
    case Form::Either:
      return std::ranges::any_of(shape.options, [&](const Shape& option) { return admits(option, type); });
    default: return type == json::Type::Object;
  }
}

void reportWrongType(json::Value value, const Shape& shape, Findings& findings) {
  if (shape.name == format::valueRefShape().name) {
    findings.add(Problem::BareValue, {.value = value}, {value});
  } else if (shape.form == Form::Word) {
    reportWord(value, format::wordsOf(shape), findings);
  } else if (shape.form == Form::Either) {
    std::vector<std::string> sketches;
    for (const Shape& option : shape.options) sketches.push_back(sketchOf(option));
    findings.add(Problem::WrongForm, {.value = value}, {value, text::join(sketches, " | ")});
  } else {
    findings.add(shape.keys.size == 0 ? Problem::WrongType : Problem::WrongForm, {.value = value},
                 {value, sketchOf(shape)});
  }
}

bool numberFits(json::Value value, const Shape& shape) {
  const double number = value.number();
  return number >= shape.min && number <= shape.max && (!shape.excludesMin || number > shape.min) &&
         (shape.form != Form::Integer || number == std::trunc(number));
}

void reportNumber(json::Value value, const Shape& shape, Findings& findings) {
  const Spot spot{.value = value};
  const double number = value.number();
  if (shape.min == shape.max) {
    findings.add(Problem::UnknownWord, spot, {value, shape.min});
  } else if (shape.form == Form::Integer && number != std::trunc(number)) {
    findings.add(Problem::NotWhole, spot, {value});
  } else if (shape.excludesMin && number <= shape.min) {
    findings.add(Problem::NotAbove, spot, {value, shape.min});
  } else if (number < shape.min && shape.max >= format::kLargestInteger) {
    findings.add(Problem::TooSmall, spot, {value, shape.min});
  } else if (number > shape.max && (shape.excludesMin || shape.min <= -format::kLargestInteger)) {
    findings.add(Problem::TooGreat, spot, {value, shape.max});
  } else {
    findings.add(Problem::OutOfRange, spot, {value, shape.min, shape.max});
  }
}

bool textFits(std::string_view text, const Shape& shape) {
  if (!lengthFits(text, shape)) return false;
  return shape.rule == TextRule::PromptSafe ? !format::firstUnsafe(text) : format::isSpeltAs(shape.rule, text);
}

void reportText(const Spot& spot, const Shape& shape, Findings& findings) {
  const std::string_view text = spot.onKey ? spot.value.key() : spot.value.string();
  if (lengthOf(text, shape) == 0) {
    findings.add(Problem::BlankText, spot);
  } else if (!lengthFits(text, shape)) {
    findings.add(Problem::TextLength, spot, {lengthOf(text, shape), shape.min, shape.max});
  } else if (shape.rule == TextRule::PromptSafe) {
    const std::string_view piece = *format::firstUnsafe(text);
    const std::size_t offset = text.find(piece);
    const char32_t first = text::codePoints(piece).front();
    findings.add(Problem::UnsafeText, spot,
                 {first <= '}' ? quoted(piece) : codePointName(first), text::codePointCount(text.substr(0, offset)) + 1,
                  quoted(text.substr(offset))});
  } else if (shape.rule == TextRule::Line) {
    findings.add(Problem::NotOneLine, spot, {codePointName(*format::firstControl(text))});
  } else {
    reportSpelling(spot, text, shape.rule, findings);
  }
}

void reportWord(json::Value value, std::span<const std::string_view> allowed, Findings& findings) {
  if (Diagnostic* const diagnostic = findings.add(Problem::UnknownWord, {.value = value}, {value, listed(allowed)})) {
    diagnostic->nearest = text::nearest(value.string(), allowed);
  }
}

}  // namespace bombowa::ruleset
