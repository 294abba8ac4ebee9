#include "read/typed_values.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "read/messages.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

constexpr std::array<std::string_view, 6> kTypeNames{"number", "text", "longtext", "boolean", "enum", "dice"};
constexpr int kDiceTextLength = 40;
constexpr int kPartyTextLength = 200;

std::string_view nameOf(FieldType type) { return kTypeNames.at(static_cast<std::size_t>(type)); }

void readNumber(Context& context, TypedValue& value, const Node& node) {
  const Node min = node["min"];
  const Node max = node["max"];
  const Node fallback = node["default"];
  value.min = min.number();
  value.max = std::max(value.min, max.number());
  value.integer = (node["integer"] || node["integer"].absent()) && node["integer"].boolean();
  if (min && max && context.requireAtMost(min, max.number(), "max")) {
    context.requireAtLeast(fallback, value.min, "min");
    context.requireAtMost(fallback, value.max, "max");
  } else {
    context.distrust(value);
  }
  value.blank = fallback.number(std::clamp(0.0, value.min, value.max));

  if (!value.integer) return;
  for (const Node& number : {min, max, fallback}) {
    if (number.number() == std::trunc(number.number())) continue;
    context.report(problem::kFractionOnInteger(number.json()), number);
  }
}

void readText(Context& context, TypedValue& value, const Node& node) {
  const Node fallback = node["default"];
  value.maxLength = node["maxLength"].integer(kPartyTextLength);
  value.blank = std::string(fallback.string());
  const std::size_t length = text::utf16Length(fallback.string());
  if (!node["maxLength"].intact()) {
    context.distrust(value);
  } else if (std::cmp_greater(length, value.maxLength)) {
    context.report(problem::kLongerThanField(length, value.id, value.maxLength), fallback);
  }
  for (const Node suggestion : node["suggestions"]) value.suggestions.emplace_back(text::trim(suggestion.string()));
  context.reportRepeats(problem::kRepeatedHarmlessly, node["suggestions"]);
  if (node["suggestions"].absent()) context.refuseKey(problem::kPickWithoutSuggestions, node["pick"]);
}

void readEnum(Context& context, TypedValue& value, const Node& node) {
  value.values = readChoices(context, value, node, true);
  const std::optional<Index> chosen = context.resolveValue(node["default"], value, value.values);
  if (!chosen) value.declaredDefault.reset();
  value.blank = value.values.empty() ? std::string() : value.values[chosen.value_or(0)].value;
}

bool looksLikeDice(std::string_view dice) {
  const auto isDie = [](char letter, char digit) {
    return text::asciiLower(letter) == 'd' && text::isAsciiDigit(digit);
  };
  return std::ranges::adjacent_find(dice, isDie) != dice.end() || dice.find_first_not_of("0123456789+- ") == dice.npos;
}

void readDiceText(Context& context, TypedValue& value, const Node& node) {
  value.maxLength = kDiceTextLength;
  value.blank = std::string(node["default"].string());
  value.example = node["example"].string();
  for (const Node& dice : {node["default"], node["example"]}) {
    if (!looksLikeDice(dice.string())) context.report(problem::kNotDiceText(dice.json()), dice);
  }
}

}  // namespace

void readTypedValue(Context& context, TypedValue& value, const Node& node) {
  const Node type = node["type"];
  if (!type) {
    context.distrust(value);
    return;
  }
  value.type = type.as<FieldType>();
  value.declaredDefault = scalarOf(node["default"]);
  switch (value.type) {
    case FieldType::Number: readNumber(context, value, node); break;
    case FieldType::Text:
    case FieldType::LongText: readText(context, value, node); break;
    case FieldType::Boolean: value.blank = node["default"].boolean(); break;
    case FieldType::Enum: readEnum(context, value, node); break;
    case FieldType::Dice: readDiceText(context, value, node); break;
  }
}

std::vector<Choice> readChoices(Context& context, const Declaration& owner, const Node& node, bool blameList) {
  const Node values = node["values"];
  context.reportRepeats(problem::kRepeated, values, {}, blameList);
  if (!values || !values.intact()) context.distrust(owner);
  std::vector<Choice> choices;
  choices.reserve(values.size());
  for (const Node value : values) choices.push_back({std::string(value.string()), std::string(value.string())});
  for (const Node label : node["valueLabels"]) {
    if (const auto index = context.resolveValue(Name::keyOf(label), owner, choices))
      choices[*index].label = label.string();
  }
  return choices;
}

bool requireComparable(Context& context, const TypedValue& value, const Node& node, const Spot& spot,
                       const Message<3>& problem) {
  json::Type stored = json::Type::String;
  if (value.type == FieldType::Number) stored = json::Type::Number;
  if (value.type == FieldType::Boolean) stored = json::Type::Boolean;
  if (!node || !context.trusts(value)) return false;
  if (node.json().type() == stored) return true;
  context.report(problem(node.json(), value.id, nameOf(value.type)), spot);
  return false;
}

bool hasType(const TypedValue& value, FieldTypes types) {
  return types.size() == 0 || std::ranges::find(types, value.type) != types.end();
}

void reportWrongValueType(Context& context, const Name& name, const TypedValue& found, FieldTypes wanted,
                          const std::vector<std::string_view>& fitting) {
  std::vector<std::string_view> names;
  for (const FieldType type : wanted) names.push_back(nameOf(type));
  if (Diagnostic* const diagnostic = context.report(
          problem::kWrongValueType(quoted(name.text), nameOf(found.type), text::join(names, " | "), listed(fitting)),
          name.spot)) {
    diagnostic->nearest = context.findings().suggest(name.text, fitting);
  }
}

}  // namespace bombowa::ruleset
