#include "read/fight/parts.h"
#include "read/resolution/messages.h"

// An item's `attack`.
namespace bombowa::ruleset::fight {
namespace {

/// Checks that the value reads an enum stat, each of whose values is an id in the table.
template <class T>
void requireStatOfIds(const Terms& terms, const Node& value, const Declared<T>& table, std::string_view sort) {
  const TypedValue* const stat = resolveStat(terms, value, {FieldType::Enum});
  if (stat == nullptr || terms.context.isDamaged(&table)) return;
  for (const Choice& choice : stat->values) {
    if (table.find(choice.value)) continue;
    terms.context.report(problem::kUnfitStatValue(quoted(stat->id), quoted(choice.value), sort), value["stat"]);
  }
}

void checkBestAbility(const Terms& terms, const Node& value) {
  if (value.json().isArray()) terms.context.resolveEach(value, terms.sheet.abilities, "abilities");
  requireStatOfIds(terms, value, terms.sheet.abilities, "abilities");
}

void requireMovableTarget(const Terms& terms, const Node& target) {
  if (!target) return;
  const DicePool* const pool = terms.dicePool();
  const bool mayMove = pool != nullptr ? pool->targetIsMovable() : terms.mayRollPools();
  terms.needs(target, mayMove, "resolution.target.min < resolution.target.max");
}

void checkWeaponType(Terms& terms, const Node& type) {
  if (type.json().isString()) terms.damageType(type);
  const TypedValue* const stat = resolveStat(terms, type, {FieldType::Text, FieldType::Enum});
  if (stat == nullptr) return;
  for (const Choice& choice : stat->values) {
    if (terms.knowsDamageType(choice.value)) continue;
    terms.context.report(problem::kUnfitStatValue(quoted(stat->id), quoted(choice.value), "damageTypes"), type["stat"]);
  }
}

void checkWeaponDamage(Terms& terms, const Node& attack) {
  constexpr int kDicelessMinor = 511;
  const Node node = attack["damage"];
  if (!node) return;
  resolveStat(terms, node["dice"], {FieldType::Dice});
  resolveStat(terms, node["bonus"], {FieldType::Number});
  checkBestAbility(terms, node["abilities"]);
  checkWeaponType(terms, node["type"]);
  terms.optionalRef(node["sheetBonus"]);
  terms.optionalRef(node["rerollUpTo"]);
  if (node["dice"].absent() && !terms.mayRollPools()) {
    terms.since(kDicelessMinor, node, "no dice");
    if (node["bonus"].absent() && attack["onHit"].absent())
      terms.context.report(problem::kMissingKey("dice"), node["dice"]);
  }
  terms.needsOneOf(node, "oneHanded", {"sheetBonus"});
  if (const Node reroll = node["rerollUpTo"]; reroll && terms.resolution["kind"].is("dice-pool")) {
    terms.context.refuseKey(problem::kNotWithKind, reroll, "dice-pool");
  }
  terms.needs(node["minimum"], terms.mayBe(Kind::DicePool), R"(combat.kind: "dice-pool")");
}

void checkShots(const Terms& terms, const Node& item) {
  const Node attack = item["attack"];
  const Node ammo = attack["ammo"];
  const Node clip = attack["clip"];
  const std::optional<double> loaded = clip ? clip["max"].maybeNumber() : std::nullopt;
  if (ammo) terms.tag(ammo["tag"]);
  if (clip) {
    terms.budget(clip["reload"]);
    resolveStat(terms, clip["max"], {FieldType::Number});
    terms.refuse(ammo["recover"], true, "clip");
    if (loaded) terms.context.requireAtMost(ammo["perAttack"], *loaded, "clip.max");
  }
  terms.requireDistinct(attack["modes"], "id");
  for (const Node mode : attack["modes"]) {
    terms.needs(mode["ammo"], !ammo.absent() || !clip.absent(), "attack.ammo | attack.clip");
    if (loaded) terms.context.requireAtMost(mode["ammo"], *loaded, "clip.max");
    terms.needs(mode["charges"], !item["charges"].absent(), "item.charges");
    requireMovableTarget(terms, mode["target"]);
    terms.needsInCombat(mode["range"], "distance");
    terms.needsInCombat(mode["line"], "distance");
  }
}

void checkOnHit(const Terms& terms, const Node& node) {
  constexpr int kHarmlessHitMinor = 511;
  terms.condition(node["condition"]);
  terms.save(node["save"]["save"]);
  terms.save(node["saveEnds"]["save"]);
  terms.excludes(node, "saveEnds", {"rounds"});
  if (node["atLeast"].number(1) == 0) terms.since(kHarmlessHitMinor, node["atLeast"], "0");
}

void checkHolding(const Terms& terms, const Node& item) {
  const Node attack = item["attack"];
  const bool takesSlot = !item["slots"].intact() || item["slots"].size() > 0;
  terms.needs(attack, takesSlot || !item["binds"].absent(), "slots | binds");
  if (const Node versatile = attack["versatile"]) {
    if (attack.accepted()) terms.needs(versatile, takesSlot, "slots");
    resolveStat(terms, versatile["dice"], {FieldType::Dice});
  }
  terms.needsInCombat(attack["offHand"], "offHand");
}

}  // namespace

void checkToHit(const Terms& terms, const Node& node) {
  if (!node) return;
  const Node skill = node["skill"];
  checkBestAbility(terms, node["abilities"]);
  if (skill.json().isString()) terms.skill(skill);
  requireStatOfIds(terms, skill, terms.sheet.skills, "skills");
  terms.optionalRef(node["proficiency"]);
  terms.optionalRef(node["sheetBonus"]);
  resolveStat(terms, node["bonus"], {FieldType::Number});
  resolveStat(terms, node["target"], {FieldType::Number});
  requireMovableTarget(terms, node["target"]);
}

void checkWeapon(Terms& terms, const Node& item) {
  const Node node = item["attack"];
  for (const Node clause : node["plus"]) {
    if (clause["when"].is("toggled") && item["toggle"].absent()) {
      terms.context.report(problem::kNeedsKey("toggled", "item.toggle"), clause["when"]);
    }
  }
  // Without `combat`, Marinara looks nothing else up in a weapon.
  if (!terms.combat) return;
  checkHolding(terms, item);
  terms.budget(node["budget"]);
  checkToHit(terms, node["toHit"]);
  checkWeaponDamage(terms, node);
  readClauses(terms, node["plus"]);
  for (const std::string_view key : {"reach", "floor"}) resolveStat(terms, node[key], {FieldType::Number});
  for (const Node distance : node["range"]) resolveStat(terms, distance, {FieldType::Number});
  checkRange(terms, node["range"]);
  terms.needsInCombat(node["reach"], "distance");
  terms.needsInCombat(node["range"], "distance");
  if (const Node strikes = node["strikes"]) {
    terms.ref(strikes);
    terms.context.requireAtLeast(strikes["const"], 1, "minimum");
  }
  checkShots(terms, item);
  for (const Node onHit : node["onHit"]) checkOnHit(terms, onHit);
}

}  // namespace bombowa::ruleset::fight
