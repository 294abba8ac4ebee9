#include <algorithm>
#include <array>
#include <variant>

#include "read/fight/parts.h"
#include "read/resolution/messages.h"
#include "text/strings.h"

namespace bombowa::ruleset::fight {
namespace {

constexpr std::string_view kInPoolFight = R"(combat.kind: "dice-pool")";

/// Returns the fight's kind, unless it has an error or does not suit the resolution or the blocks beside it.
std::optional<Kind> settledKind(const Terms& terms) {
  constexpr std::array<std::string_view, 3> kBlocks{"attackRoll", "pool", "symbols"};
  const Node written = terms.combat["kind"];
  const Node rolled = terms.resolution["kind"];
  if (!written) return std::nullopt;
  const Kind kind = written.as<Kind>();
  const bool suits = kind == Kind::AttackVsDefense ? isAmong(rolled.string(), {"dice-sum", "dice-pool", "roll-against"})
                                                   : rolled.is(written.string());
  if (rolled && !suits) terms.context.report(problem::kNotWithKind(written.json(), rolled.string()), written);
  if (!suits) return std::nullopt;

  const std::string cause = "kind: " + quoted(written.string());
  const std::string_view wanted = kBlocks.at(static_cast<std::size_t>(kind));
  for (const std::string_view block : kBlocks) {
    if (block == wanted || !terms.combat[block]) continue;
    terms.refuse(terms.combat[block], true, cause);
    return std::nullopt;
  }
  terms.require(terms.combat[wanted], cause);
  return kind;
}

AttackRoll readAttackRoll(const Terms& terms, const Node& node) {
  checkSingleDie(terms, node);
  const AttackRoll roll{.dice = rollOf(node["dice"]),
                        .highest = node["naturals"]["max"].as<AttackRoll::Natural>(),
                        .lowest = node["naturals"]["min"].as<AttackRoll::Natural>(),
                        .critical = node["critical"].as<AttackRoll::Critical>(),
                        .criticalFrom = terms.optionalRef(node["criticalFrom"])};
  const bool canBeCritical = roll.dice.count == 1 && roll.highest == AttackRoll::Natural::Critical;
  terms.needs(node["criticalFrom"], canBeCritical || !node.intact(), R"(dice.count: 1, naturals.max: "critical")");
  return roll;
}

std::optional<Soak> readSoak(const Terms& terms, const Node& node) {
  if (!node) return std::nullopt;
  Soak soak{.all = terms.optionalRef(node["all"]), .rolled = node["roll"].boolean(false)};
  for (const Node entry : node["byKind"]) {
    soak.byKind.push_back({.kind = terms.woundKind(Name::keyOf(entry)).value_or(0), .amount = terms.ref(entry)});
  }
  return soak;
}

void readPoolFight(const Terms& terms, Rules& rules, const Node& node) {
  rules.advantage = node["advantage"].boolean();
  rules.damageTarget = node["damageTarget"].maybeInteger();
  if (const DicePool* const dice = terms.dicePool()) {
    terms.context.requireAtMost(node["damageTarget"], dice->sides, "resolution.die.sides");
  }
  rules.soak = readSoak(terms, node["soak"]);
  terms.optionalRef(node["hardness"]);
  terms.needs(node["hardness"], maySpendInitiative(terms), "initiative.resource.styles.spends");
}

void checkHeavyBlows(const Terms& terms) {
  const Node minimum = terms.combat["damage"]["minimum"];
  const Node daze = terms.combat["daze"];
  terms.needs(minimum, terms.mayBe(Kind::DicePool), kInPoolFight);
  terms.optionalRef(minimum);
  terms.context.requireAtLeast(minimum["const"], 0, "minimum");
  terms.needs(daze, terms.mayBe(Kind::DicePool), kInPoolFight);
  terms.optionalRef(daze["over"]);
  terms.condition(daze["condition"]);
}

/// Returns the word that a condition shares with those it cannot be held beside, or else its own id.
std::string_view exclusiveGroupOf(const Terms& terms, std::string_view condition) {
  for (const json::Value rule : terms.combat.json()["conditions"]) {
    if (rule["condition"].string() == condition && rule["oneAtATime"]) return rule["oneAtATime"].string();
  }
  return condition;
}

void compareSpends(const Terms& terms, const Node& earlier, const Node& spend) {
  if (!earlier.intact() || !spend.intact()) return;
  if (earlier["symbol"].is(spend["symbol"].string()) && !earlier["by"].is(spend["by"].string())) {
    terms.context.report(problem::kAlreadyUsedBy(spend["symbol"].json(), "by: " + quoted(earlier["by"].string())),
                         spend["by"]);
  }
  const Node mine = spend["condition"];
  const Node theirs = earlier["condition"];
  if (!mine || !theirs || !mine["on"].is(theirs["on"].string())) return;
  const bool neverBoth = (earlier["when"].is("hit") && spend["when"].is("miss")) ||
                         (earlier["when"].is("miss") && spend["when"].is("hit"));
  if (!neverBoth && exclusiveGroupOf(terms, mine["id"].string()) == exclusiveGroupOf(terms, theirs["id"].string())) {
    terms.context.report(problem::kAlreadyUsedBy(mine["id"].json(), quoted(earlier["id"].string())), mine);
  }
}

void checkSymbolSpend(const Terms& terms, const Node& spend) {
  const auto* const dice = std::get_if<SymbolPool>(&terms.scope.rules.resolution.dice);
  if (dice != nullptr) {
    const auto symbol = terms.context.resolve(spend["symbol"], dice->symbols, "symbols");
    if (symbol == dice->successSymbol && terms.resolution.intact()) {
      terms.context.report(problem::kAlreadyUsedBy(spend["symbol"].json(), "resolution.success"), spend["symbol"]);
    }
    for (const std::string_view key : {"boost", "setback"}) {
      terms.needs(spend[key], !terms.resolution[key].absent(), text::concat({"resolution.", key}));
    }
  }
  const Node harm = spend["damage"] ? spend["damage"] : spend["critical"];
  terms.needs(harm, spend["when"].is("hit") || isInDoubt(spend["when"]), R"(when: "hit")");
  terms.needs(harm, !spend["by"].is("target"), R"(by: "attacker")");
  terms.needs(spend["condition"] ? spend["condition"] : spend["critical"], spend["max"].number(1) <= 1, "max: 1");
  terms.condition(spend["condition"]["id"]);
  const Node track = spend["track"]["id"];
  if (terms.plainTrack(track) && terms.combat["health"]["track"].is(track.string())) {
    terms.context.report(problem::kAlreadyUsedBy(track.json(), "health"), track);
  }
  terms.requireNonZero(spend["track"]["by"]);
}

void checkSymbolSpends(const Terms& terms, const Node& spends) {
  terms.requireDistinct(spends, "id");
  for (const Node spend : spends) checkSymbolSpend(terms, spend);
  for (Index later = 1; spends.accepted() && later < spends.size(); ++later) {
    for (Index earlier = 0; earlier < later; ++earlier) compareSpends(terms, spends.at(earlier), spends.at(later));
  }
}

void checkResource(const Terms& terms, const Node& node) {
  const Node styles = node["styles"];
  terms.requireDistinct(styles, "id");
  bool takes = !styles || !styles.intact();
  for (const Node style : styles) {
    takes = takes || style["takes"];
    const Node onMiss = style["spends"]["onMiss"];
    std::ignore = readStepTable(terms.context, onMiss);
    for (const Node step : onMiss) terms.context.requireAtLeast(step.at(1), 0, "minimum");
  }
  if (!takes) terms.context.report(problem::kNeedsElementWith(R"("takes")"), styles);
  const Node crash = node["crash"];
  terms.condition(crash["condition"]);
  if (crash && crash.intact()) terms.context.requireAtLeast(node["base"], crash["at"].number() + 1, "crash.at + 1");
}

Initiative readInitiative(const Terms& terms, const Node& node) {
  terms.needsOneOf(node, "modifier", {"dice"});
  terms.needsOneOf(node, "plus", {"pool"});
  terms.needsOneOf(node, "resource", {"pool"});
  terms.refuse(node["pool"], terms.kind == Kind::AttackVsDefense, R"(kind: "attack-vs-defense")");
  terms.needs(node["resource"], terms.mayBe(Kind::DicePool), kInPoolFight);
  terms.excludes(node, "resource", {"each"});
  if (node["resource"]) checkResource(terms, node["resource"]);
  return {.dice = rollOf(node["dice"]),
          .modifier = terms.optionalRef(node["modifier"]),
          .pool = terms.optionalRef(node["pool"]),
          .plus = node["plus"].integer(0),
          .eachRound = node["each"].is("round")};
}

}  // namespace

void checkSingleDie(const Terms& terms, const Node& roller) {
  const Node count = roller["dice"]["count"];
  const Node naturals = roller["naturals"];
  const auto counts = [](const Node& face) { return face && !face.is("none"); };
  if (count.number(1) > 1 && (counts(naturals["max"]) || counts(naturals["min"]))) {
    terms.context.report(problem::kNeedsOneDie("naturals", count.json()), naturals);
  }
}

bool maySpendInitiative(const Terms& terms) {
  const Node initiative = terms.combat["initiative"];
  const auto spends = [](json::Value style) { return static_cast<bool>(style["spends"]); };
  return !initiative.intact() || std::ranges::any_of(initiative.json()["resource"]["styles"], spends);
}

void readRolls(Terms& terms, Rules& rules) {
  const Node& node = terms.combat;
  terms.kind = settledKind(terms);
  rules.kind = terms.kind.value_or(Kind::AttackVsDefense);
  rules.initiative = readInitiative(terms, node["initiative"]);
  if (node["attackRoll"]) {
    rules.attackRoll = readAttackRoll(terms, node["attackRoll"]);
    rules.advantage = node["attackRoll"]["advantage"].boolean();
  }
  if (node["pool"]) readPoolFight(terms, rules, node["pool"]);
  if (node["symbols"]) {
    rules.soak = readSoak(terms, node["symbols"]["soak"]);
    checkSymbolSpends(terms, node["symbols"]["spends"]);
  }
  checkHeavyBlows(terms);
}

}  // namespace bombowa::ruleset::fight
