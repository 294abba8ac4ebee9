#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"

namespace bombowa::ruleset {
namespace {

Range rangeOf(const Node& node) { return {.min = node["min"].integer(), .max = node["max"].integer()}; }

Range readOrderedRange(Context& context, const Node& node) {
  if (node["max"]) context.requireAtMost(node["min"], node["max"].number(), "max");
  return rangeOf(node);
}

void readOpenEnded(Context& context, DiceSum& dice, const ResolutionKeys& keys) {
  const Node node = keys["openEnded"];
  const Node high = node["high"];
  dice.openEnded = DiceSum::OpenEnded{.high = high.maybeInteger(), .low = node["low"].maybeInteger()};
  if (!keys["dice"].intact()) return;
  if (dice.count > 1) context.report(problem::kNeedsOneDie("openEnded", dice.count), node.keySpot());
  if (!dice.faces.empty()) context.refuseKey(problem::kConflictingKey, node, "dice.faces");
  context.requireAtMost(high, dice.sides, "dice.sides");
  if (!high || context.requireBelow(node["low"], high.number(), "high")) {
    context.requireBelow(node["low"], dice.sides, "dice.sides");
  }
}

void readDiceSum(Context& context, DiceSum& dice, const ResolutionKeys& keys) {
  const Node thrown = keys["dice"];
  const Node faces = thrown["faces"];
  dice.count = thrown["count"].integer();
  dice.sides = thrown["sides"].integer();
  dice.faces = faces.integers();
  dice.advantage = keys["advantage"].boolean();
  dice.checkNaturals = keys["naturals"]["check"].as<DiceSum::Naturals>();
  dice.saveNaturals = keys["naturals"]["save"].as<DiceSum::Naturals>();
  dice.unmodified = keys["unmodified"].integers();

  if (faces.accepted() && thrown["sides"] && std::cmp_not_equal(faces.size(), dice.sides)) {
    context.report(problem::kWrongCount(faces.size(), "sides", dice.sides), faces);
  }
  readSumOptions(context, dice, keys);
  if (keys["openEnded"]) readOpenEnded(context, dice, keys);
  if (dice.count > 1 &&
      (dice.checkNaturals != DiceSum::Naturals::None || dice.saveNaturals != DiceSum::Naturals::None)) {
    context.report(problem::kNeedsOneDie("naturals", dice.count), keys["naturals"].keySpot());
  }
  if (dice.count > 1 && keys["unmodified"]) {
    context.report(problem::kNeedsOneDie("unmodified", dice.count), keys["unmodified"].keySpot());
  }
  if (!thrown.intact()) return;
  for (const Node face : keys["unmodified"]) context.requireAtMost(face, dice.sides, "dice.sides");
}

void readTarget(Scope& scope, DicePool& dice, const ResolutionKeys& keys) {
  Context& context = scope.context;
  const Node node = keys["target"];
  dice.target = node["default"].integer();
  dice.targetRange = rangeOf(node);
  dice.targetFrom = readOptionalRef(scope, node["from"]);
  bool fits = node["min"] && node["max"];
  for (const std::string_view key : {"min", "max", "default"}) {
    if (keys["die"].intact() && !context.requireAtMost(node[key], dice.sides, "die.sides")) fits = false;
  }
  if (fits && context.requireAtMost(node["min"], dice.targetRange.max, "max")) {
    context.requireAtLeast(node["default"], dice.targetRange.min, "min");
    context.requireAtMost(node["default"], dice.targetRange.max, "max");
  }
}

std::optional<DicePool::FaceRule> readFaceRule(Context& context, const Node& node, const Node& die, int sides) {
  if (!node.written()) return std::nullopt;
  if (die.intact()) context.requireAtMost(node["from"], sides, "die.sides");
  if (node["min"] && (!die.intact() || context.requireAtMost(node["min"], sides, "die.sides"))) {
    context.requireAtLeast(node["from"], node["min"].number(), "min");
  }
  return DicePool::FaceRule{.from = node["from"].maybeInteger(), .min = node["min"].maybeInteger()};
}

void readStances(const Scope& scope, DicePool& dice, const ResolutionKeys& keys) {
  Context& context = scope.context;
  std::unordered_set<Index> taken;
  context.declare(dice.stances, keys["stances"]);
  forEachDeclared(dice.stances, keys["stances"], [&](DicePool::Stance& stance, const Node& node) {
    stance.countsBelow = node["count"].is("below");
    for (const Node name : node["skills"]) {
      const auto skill = context.resolve(name, scope.sheet.skills, "skills");
      if (!skill) continue;
      if (!taken.insert(*skill).second) context.report(problem::kRepeated(name.json()), name);
      stance.skills.push_back(*skill);
    }
  });
  if (!keys["stances"]) return;
  for (const std::string_view key : {"explode", "double", "cancel", "botch"}) {
    context.refuseKey(problem::kConflictingKey, keys[key], "stances");
  }
}

void readDicePool(Scope& scope, Dice& whole, const ResolutionKeys& keys) {
  Context& context = scope.context;
  DicePool& dice = whole.emplace<DicePool>();
  dice.sides = keys["die"]["sides"].integer();
  dice.pool = readOrderedRange(context, keys["pool"]);
  dice.abilityPlusAbility = keys["pool"]["abilityPlusAbility"].boolean();
  readTarget(scope, dice, keys);
  dice.doubles = readFaceRule(context, keys["double"], keys["die"], dice.sides);
  dice.explode = readFaceRule(context, keys["explode"], keys["die"], dice.sides);
  readPoolOptions(context, dice, keys);

  dice.cancelUpTo = keys["cancel"]["upTo"].maybeInteger();
  if (const Node botch = keys["botch"]) {
    dice.botch = DicePool::Botch{.upTo = botch["upTo"].integer(), .halfOrMore = botch["rule"].is("halfOrMore")};
  }
  for (const Node& low : {keys["cancel"]["upTo"], keys["botch"]["upTo"]}) {
    if (keys["target"]["min"].accepted()) context.requireBelow(low, dice.targetRange.min, "target.min");
  }
  dice.exceptional = keys["exceptional"]["successes"].maybeInteger();
  if (keys["pool"].intact() && keys["explode"].intact() && keys["double"].intact() && keys["pairs"].intact()) {
    context.requireAtMost(keys["exceptional"]["successes"], dice.mostSuccesses(),
                          dice.pairs ? "pool.max × explode × pairs" : "pool.max × explode × double");
  }
  if (keys["situationalDice"]) dice.situationalDice = rangeOf(keys["situationalDice"]);

  for (const Node node : keys["reroll"]) dice.rerolls.push_back(readReroll(context, node, whole, keys));
  context.reportRepeats(problem::kRepeated, keys["reroll"], "id");
  readStances(scope, dice, keys);
  if (const Node exact = keys["exact"]) {
    dice.exact = DicePool::Exact{.label = std::string(exact["label"].string()),
                                 .counts = exact["counts"].boolean(),
                                 .text = std::string(exact["text"].string())};
  }
}

void readDiceHighest(Context& context, DiceHighest& dice, const ResolutionKeys& keys) {
  dice.sides = keys["die"]["sides"].integer();
  dice.pool = readOrderedRange(context, keys["pool"]);
  dice.keep = keys["keep"].integer();
  dice.zeroDiceFail = keys["zeroDice"].is("fail");
  if (keys["situationalDice"]) dice.situationalDice = rangeOf(keys["situationalDice"]);
  if (const Node dark = keys["dark"]) {
    dice.dark = DiceHighest::Dark{.label = std::string(dark["label"].string()),
                                  .max = dark["max"].integer(),
                                  .text = std::string(dark["text"].string()),
                                  .onlyLightDecides = dark["outcome"].is("light")};
  }
  if (dice.keep > 1 && !dice.zeroDiceFail && dice.pool.min == 0 && keys["pool"].intact()) {
    context.report(problem::kKeepsTooMany(dice.keep), keys["zeroDice"]);
  }

  const Node critical = keys["critical"];
  if (!critical) return;
  dice.critical =
      DiceHighest::Critical{.count = critical["count"].integer(), .face = critical["face"].integer(dice.sides)};
  if (keys["die"].intact()) context.requireAtMost(critical["face"], dice.sides, "die.sides");
  if (keys["pool"].intact() && keys["situationalDice"].intact() && keys["dark"].intact()) {
    const bool darkCounts = dice.dark && !dice.dark->onlyLightDecides;
    const int most = dice.pool.max + dice.situationalDice.value_or(Range{}).max + (darkCounts ? dice.dark->max : 0);
    context.requireAtMost(critical["count"], most,
                          darkCounts ? "pool.max + situationalDice.max + dark.max" : "pool.max + situationalDice.max");
  }
}

RollAgainst::CriticalRule readCriticalRule(Context& context, const Node& node, const RollAgainst& dice,
                                           bool diceKnown) {
  const Node from = node["from"];
  const Node to = node["to"];
  if (const Node past = node["pastTarget"]; past && (from || to)) {
    context.report(problem::kConflictingKey("pastTarget", "from | to"), past.spotIn(node));
  } else if (node.json().parent().key() == "criticalSuccess") {
    context.refuseKey(problem::kConflictingKey, past, "criticalSuccess");
  }
  bool fits = true;
  for (const Node& end : {from, to}) {
    if (!diceKnown || !end || (end.integer() >= dice.count && end.integer() <= dice.count * dice.sides)) continue;
    context.report(problem::kUnreachableDifficulty(end.json(), dice.count, dice.count * dice.sides), end);
    fits = false;
  }
  if (fits && to) context.requireAtMost(from, to.number(), "to");
  return {.from = from.maybeInteger(),
          .to = to.maybeInteger(),
          .pastTarget = node["pastTarget"].maybeInteger(),
          .targetAtLeast = node["whenTarget"]["atLeast"].maybeInteger(),
          .targetBelow = node["whenTarget"]["below"].maybeInteger()};
}

void readRollAgainst(Context& context, RollAgainst& dice, const ResolutionKeys& keys) {
  const bool diceKnown = keys["dice"].intact();
  dice.count = keys["dice"]["count"].integer();
  dice.sides = keys["dice"]["sides"].integer();
  dice.atLeast = keys["against"].is("at-least");
  dice.tensMax = keys["tens"]["max"].maybeInteger();
  if (diceKnown && (dice.count != 1 || dice.sides != 100)) context.refuseKey(problem::kNeedsKey, keys["tens"], "1d100");
  for (const Node rule : keys["criticalSuccess"])
    dice.criticalSuccess.push_back(readCriticalRule(context, rule, dice, diceKnown));
  for (const Node rule : keys["criticalFailure"])
    dice.criticalFailure.push_back(readCriticalRule(context, rule, dice, diceKnown));
}

}  // namespace

Reroll readReroll(Context& context, const Node& node, const Dice& dice, const ResolutionKeys& keys) {
  if (const auto* const pool = std::get_if<DicePool>(&dice); pool != nullptr && keys["die"].intact()) {
    context.requireBelow(node["upTo"], pool->sides, "die.sides");
  }
  return {.id = std::string(node["id"].string()), .upTo = node["upTo"].integer(), .until = node["mode"].is("until")};
}

void readDice(Scope& scope, Dice& dice, const ResolutionKeys& keys) {
  switch (keys["kind"].as<DiceKind>()) {
    case DiceKind::DiceSum: readDiceSum(scope.context, dice.emplace<DiceSum>(), keys); break;
    case DiceKind::DicePool: readDicePool(scope, dice, keys); break;
    case DiceKind::DiceHighest: readDiceHighest(scope.context, dice.emplace<DiceHighest>(), keys); break;
    case DiceKind::RollAgainst: readRollAgainst(scope.context, dice.emplace<RollAgainst>(), keys); break;
    case DiceKind::SymbolPool: readSymbolPool(scope.context, dice.emplace<SymbolPool>(), keys); break;
  }
}

}  // namespace bombowa::ruleset
