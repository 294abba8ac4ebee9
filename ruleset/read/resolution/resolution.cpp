#include <map>

#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"

namespace bombowa::ruleset {
namespace {

void checkPurchases(Context& context, const Node& spend, const Dice& dice, const Node& kind) {
  if (!kind || std::holds_alternative<DicePool>(dice)) return;
  if (std::holds_alternative<DiceSum>(dice) || std::holds_alternative<RollAgainst>(dice)) {
    context.report(problem::kNotWithKind("spend", kind.string()), spend);
    return;
  }
  const Node purchase = spend["successes"] ? spend["successes"] : spend["reroll"];
  if (purchase) context.report(problem::kNotWithKind(purchase.key(), kind.string()), purchase.spotIn(spend));
}

void readModifiers(Scope& scope, Resolution& resolution, const ResolutionKeys& keys) {
  Context& context = scope.context;
  resolution.penaltyFrom = scope.track(keys["penaltyFrom"]);
  if (resolution.penaltyFrom) scope.requireWounds(true, *resolution.penaltyFrom, keys["penaltyFrom"].spot());
  for (const Node node : keys["adjust"]) {
    resolution.adjust.push_back(
        {.value = readRef(scope, node["value"]),
         .abilities = context.resolveEach(node["abilities"], scope.sheet.abilities, "abilities")});
  }
  for (const Node node : keys["spend"]) {
    checkPurchases(context, node, resolution.dice, keys["kind"]);
    Spend& spend = resolution.spends.emplace_back(Spend{.pool = scope.fullPool(node["pool"]).value_or(0),
                                                        .amount = node["amount"].integer(),
                                                        .successes = node["successes"].integer(),
                                                        .dice = node["dice"].integer()});
    if (node["reroll"]) spend.reroll = readReroll(context, node["reroll"], resolution.dice, keys);
    if (!node["perCheck"].is("pool")) spend.perCheck = readRef(scope, node["perCheck"]);
  }
  context.reportRepeats(problem::kRepeated, keys["spend"], "pool", true);
}

void readWhole(Scope& scope, Resolution& resolution, const ResolutionKeys& keys) {
  readDice(scope, resolution.dice, keys);
  resolution.ladder = readLadder(scope.context, keys["difficultyLadder"], resolution.dice, keys);
  if (keys["outcomes"]) resolution.outcomes = readOutcomes(scope.context, resolution.dice, keys);
  readModifiers(scope, resolution, keys);
}

/// Reports an override that is never used, because an earlier one always applies to the same checks.
void checkShadowing(Context& context, const Node& overrides) {
  std::map<std::pair<std::string_view, std::string_view>, Node> firstToList;
  for (const Node node : overrides) {
    for (const std::string_view key : {"skills", "saves", "abilities"}) {
      for (const Node name : node[key]) {
        const Node& first = firstToList.emplace(std::pair(key, name.string()), node).first->second;
        if (!name || first.json() == node.json() || !first["when"].absent() || !node["when"].absent()) continue;
        context.report(problem::kOverrideNeverUsed(name.json(), first["id"].string()), name);
      }
    }
  }
}

void readOverride(Scope& scope, Override& override, const Node& node, const Node& base) {
  Context& context = scope.context;
  override.text = node["text"].string();
  override.skills = context.resolveEach(node["skills"], scope.sheet.skills, "skills");
  override.saves = context.resolveEach(node["saves"], scope.sheet.saves, "saves");
  override.abilities = context.resolveEach(node["abilities"], scope.sheet.abilities, "abilities");
  override.when = readOptionalRef(scope, node["when"]);
  const Node set = node["set"];
  if (!set) return;
  context.inheriting(set, [&] { readWhole(scope, override.resolution, {.base = base, .set = set}); });
}

}  // namespace

void readResolution(Scope& scope, Ruleset& rules, const Node& root) {
  const Node node = root["resolution"];
  readWhole(scope, rules.resolution, {.base = node});
  checkUntrainedSuitsDice(scope, root["sheet"], node);
  checkListsSuitDice(scope, root["sheet"]["lists"], node);

  scope.context.declare(rules.overrides, node["overrides"]);
  if (!node["overrides"].accepted()) return;
  forEachDeclared(rules.overrides, node["overrides"],
                  [&](Override& override, const Node& element) { readOverride(scope, override, element, node); });
  checkShadowing(scope.context, node["overrides"]);
}

}  // namespace bombowa::ruleset
