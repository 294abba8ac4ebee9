#include <algorithm>
#include <charconv>

#include "read/sheet/messages.h"
#include "read/sheet/parts.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

void readEnumTable(const Scope& scope, Derived& derived, const Node& node) {
  const Node from = node["from"];
  const auto state = scope.state(from["liveState"]);
  const auto field = scope.field(from["field"], {FieldType::Enum});
  derived.fromState = state.has_value();
  derived.source = state.value_or(field.value_or(0));
  for (const Node entry : node["table"]) {
    const Name value = Name::keyOf(entry);
    if (state)
      scope.context.resolveValue(value, scope.sheet.live.states[*state], scope.sheet.live.states[*state].values);
    if (field) scope.context.resolveValue(value, scope.sheet.fields[*field], scope.sheet.fields[*field].values);
    derived.entries.push_back({.key = std::string(entry.key()), .value = entry.number()});
  }
}

/// Marinara tries phrases in the order of a JavaScript object's keys: array indexes by value, then the rest by where
/// each first appears.
std::uint64_t rankOf(std::string_view key, json::Value table) {
  std::uint32_t number = 0;
  std::from_chars(key.data(), key.data() + key.size(), number);
  if (number != UINT32_MAX && std::to_string(number) == key) return number;
  return std::uint64_t{UINT32_MAX} + (*std::ranges::find(table, key, &json::Value::key)).span().begin;
}

void readWordsTable(const Scope& scope, Derived& derived, const Node& node) {
  constexpr std::size_t kLongestPhrase = 40;
  const Node table = node["table"];
  derived.source = scope.field(node["from"]["field"], {FieldType::Text, FieldType::Enum}).value_or(0);
  if (!table.accepted()) return;
  std::vector<std::pair<std::uint64_t, TableEntry>> ranked;
  for (const Node entry : table) {
    if (text::trim(entry.key()).empty() || text::utf16Length(entry.key()) > kLongestPhrase) {
      scope.context.report(problem::kBadPhrase(quoted(entry.key()), kLongestPhrase),
                           {.value = entry.spot().value, .onKey = true, .owner = table.json()});
    }
    ranked.emplace_back(rankOf(entry.key(), table.json()), TableEntry{std::string(entry.key()), entry.number()});
  }
  std::ranges::sort(ranked, {}, [](const auto& entry) { return entry.first; });
  for (auto& [rank, entry] : ranked) derived.entries.push_back(std::move(entry));
}

void readOperation(Scope& scope, Derived& derived, const Node& node, const Site& site) {
  switch (derived.op) {
    case DerivedOp::Scale:
      derived.of.push_back(readRef(scope, node["of"], site));
      derived.multiplier = node["multiplier"].number();
      derived.round = node["round"].as<Rounding>();
      break;
    case DerivedOp::StepTable:
      derived.of.push_back(readRef(scope, node["from"], site));
      derived.steps = readStepTable(scope.context, node["table"]);
      break;
    case DerivedOp::EnumTable: readEnumTable(scope, derived, node); break;
    case DerivedOp::WordsTable: readWordsTable(scope, derived, node); break;
    default: {
      const Node operands = node["of"];
      derived.of.reserve(operands.size());
      for (const Node operand : operands) derived.of.push_back(readRef(scope, operand, site));
    }
  }
}

}  // namespace

void readDerived(Scope& scope, Sheet& sheet, const Node& list) {
  Index index = 0;
  for (const Node node : list) {
    Derived& derived = sheet.derived[index];
    derived.op = node["op"].as<DerivedOp>();
    derived.hideWhen = readHideWhen(scope, node["hideWhen"]);
    derived.showsSign = node["signed"].boolean();
    derived.fallback = node["default"].number();
    readOperation(scope, derived, node, {.withinDerived = index, .canBeHidden = isHideable(node)});

    const auto skill = std::ranges::find_if(derived.of, [](const ValueRef& operand) {
      return operand.kind == RefKind::SkillMod || operand.kind == RefKind::SaveMod;
    });
    if (skill != derived.of.end()) scope.skillReaders.push_back({.derived = index, .operand = skill->where});
    ++index;
  }
}

}  // namespace bombowa::ruleset
