#include "read/fight/parts.h"

namespace bombowa::ruleset::fight {
namespace {

void readWeaponColumns(const Terms& terms, AttackList& attacks, const Node& node) {
  using enum FieldType;
  const List& list = terms.sheet.lists[attacks.list];
  const auto cell = [&](const Node& read, FieldTypes types) {
    return resolveColumn(terms.context, read["column"], list, types);
  };
  const Node hit = node["toHit"];
  const Node damage = node["damage"];
  attacks.nameColumn = resolveColumn(terms.context, node["name"], list, {Text}).value_or(0);
  attacks.hitAbility = cell(hit["ability"], {Enum});
  attacks.hitSkill = cell(hit["skill"], {Enum});
  attacks.hitProficiency = cell(hit["proficiency"], {Boolean});
  attacks.hitBonus = cell(hit["bonus"], {Number});
  attacks.diceColumn = cell(damage["dice"], {FieldType::Dice}).value_or(0);
  attacks.damageAbility = cell(damage["ability"], {Enum});
  attacks.damageBonus = cell(damage["bonus"], {Number});
  attacks.damageType = cell(damage["type"], {Text, Enum});
  attacks.strikesCappedBy = cell(node["strikesCappedBy"], {Boolean});

  const Node normal = node["range"]["normal"];
  const Node longest = node["range"]["long"];
  for (const Node& span : {node["reach"], normal, longest}) cell(span, {Number});
  if (normal["const"]) terms.context.requireAtLeast(longest["const"], normal["const"].number(), "range.normal");
}

AttackList readAttackList(const Terms& terms, const Node& node) {
  const std::optional<Index> list = terms.scope.list(node["list"]);
  AttackList attacks{.list = list.value_or(0),
                     .budget = terms.budget(node["budget"]).value_or(0),
                     .strikes = terms.optionalRef(node["strikes"])};
  if (list) readWeaponColumns(terms, attacks, node);
  terms.needsInCombat(node["reach"], "distance");
  terms.needsInCombat(node["range"], "distance");
  terms.context.requireAtLeast(node["strikes"]["const"], 1, "minimum");
  terms.needsOneOf(node, "strikesCappedBy", {"strikes"});
  return attacks;
}

}  // namespace

std::optional<RowChoice> readRowChoice(const Terms& terms, const Node& node) {
  Context& context = terms.context;
  const std::optional<Index> index = terms.scope.list(node["list"]);
  if (!index) return std::nullopt;
  const List& list = terms.sheet.lists[*index];
  RowChoice rows{.list = *index, .onlyWhen = resolveColumn(context, node["onlyWhen"], list, {FieldType::Boolean})};
  terms.needsOneOf(node, "alwaysWhen", {"onlyWhen"});
  const Node equals = node["alwaysWhen"]["equals"];
  const std::optional<Index> compared = resolveColumn(context, node["alwaysWhen"]["column"], list);
  if (!compared || !requireComparable(context, list.columns[*compared], equals, equals.spot())) return rows;
  const Column& column = list.columns[*compared];
  if (column.type == FieldType::Enum) context.resolveValue(equals, column, column.values);
  rows.alwaysWhen = ListSum::Where{.column = *compared, .equals = *scalarOf(equals)};
  return rows;
}

void readRowLists(const Terms& terms, Rules& rules) {
  for (const Node node : terms.combat["attacks"]) rules.attacks.push_back(readAttackList(terms, node));
  for (const Node node : terms.combat["abilities"]) {
    rules.abilities.push_back({.rows = readRowChoice(terms, node).value_or(RowChoice{}),
                               .budget = terms.budget(node["budget"]).value_or(0),
                               .toHit = terms.optionalRef(node["toHit"]),
                               .saveDifficulty = terms.optionalRef(node["saveDifficulty"])});
  }
}

}  // namespace bombowa::ruleset::fight
