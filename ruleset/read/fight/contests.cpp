#include "read/fight/parts.h"
#include "read/resolution/messages.h"

namespace bombowa::ruleset::fight {
namespace {

void checkOpposition(const Terms& terms, const Node& node) {
  const Node difficulty = node["difficulty"];
  terms.excludes(node, "pulls", {"defender"});
  terms.excludes(node, "defender", {"difficulty"});
  if (node && lacksAll(node, {"defender", "difficulty", "pulls"})) {
    terms.context.report(problem::kNoneOf("defender, difficulty"), difficulty);
  }
  if (terms.resolution["kind"].is("dice-pool")) terms.context.refuseKey(problem::kNotWithKind, difficulty, "dice-pool");
}

void readWinnings(const Terms& terms, Contest& contest, const Node& node) {
  if (node && lacksAll(node, {"applies", "ends", "push", "both", "pushRead", "stabilizes"})) {
    terms.context.report(problem::kNeedsSomeOf("applies, ends, push"), node);
  }
  terms.needsInCombat(node["push"], "distance");
  for (const Node put : node["applies"]) {
    const Node name = put["condition"];
    const std::optional<Index> condition = terms.condition(name);
    if (condition && condition == contest.holding) {
      terms.context.report(problem::kAlreadyUsedBy(name.json(), "from.holding"), name);
    }
    contest.applies.push_back({.condition = condition.value_or(0), .rounds = put["rounds"].maybeInteger()});
  }
  for (const Node end : node["ends"]) {
    contest.ends.push_back(
        {.condition = terms.condition(end["condition"]).value_or(0), .onActor = end["on"].is("actor")});
  }
}

}  // namespace

void readContests(const Terms& terms, Rules& rules) {
  Context& context = terms.context;
  context.declare(rules.checks, terms.combat["checks"]);
  forEachDeclared(rules.checks, terms.combat["checks"],
                  [&](ContestCheck& check, const Node& node) { check.value = terms.ref(node["value"]); });
  const auto readSide = [&](const Node& side) {
    terms.requireDistinct(side["checks"]);
    return context.resolveEach(side["checks"], rules.checks, "combat.checks");
  };
  context.declare(rules.contests, terms.combat["contests"]);
  forEachDeclared(rules.contests, terms.combat["contests"], [&](Contest& contest, const Node& node) {
    checkOpposition(terms, node);
    terms.needsInCombat(node["reach"], "distance");
    terms.checkUnreadNames(node);
    contest.budget = terms.budget(node["budget"]).value_or(0);
    contest.attacker = readSide(node["attacker"]);
    contest.defender = readSide(node["defender"]);
    contest.difficulty = node["difficulty"].maybeInteger();
    contest.attackerWinsTies = node["ties"].is("attacker");
    contest.strike = has(node["strike"]);
    contest.holding = terms.condition(node["from"]["holding"]);
    readWinnings(terms, contest, node["onWin"]);
  });
}

}  // namespace bombowa::ruleset::fight
