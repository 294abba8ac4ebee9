#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"
#include "text/strings.h"

// Parts of a sheet that only make sense with certain dice.
namespace bombowa::ruleset {
namespace {

void checkFaceEffect(Context& context, const Node& face, const DicePool& dice, const Node& resolution) {
  if (!face) return;
  const Node min = resolution[face.key()]["min"];
  const std::string minName = text::concat({"resolution.", face.key(), ".min"});
  if (min.absent()) context.refuseKey(problem::kNeedsKey, face, minName);
  if (min.accepted()) context.requireAtLeast(face, min.number(), minName);
  if (resolution["die"].intact()) context.requireAtMost(face, dice.sides, "resolution.die.sides");
}

}  // namespace

void checkPoolEffect(Context& context, const Node& check, const Dice& dice, const Node& resolution) {
  if (const auto* const pool = std::get_if<DicePool>(&dice)) {
    checkFaceEffect(context, check["explode"], *pool, resolution);
    checkFaceEffect(context, check["double"], *pool, resolution);
    if (resolution["cancel"].absent()) context.refuseKey(problem::kNeedsKey, check["cancel"], "resolution.cancel");
    return;
  }
  bool allowed = std::holds_alternative<DiceHighest>(dice);
  for (const Node effect : check) allowed = allowed && (!effect || effect.key() == "best");
  if (!allowed) context.refuseKey(problem::kNotWithKind, check, resolution["kind"].string());
}

void checkUntrainedSuitsDice(const Scope& scope, const Node& sheet, const Node& resolution) {
  const auto* const pool = std::get_if<DicePool>(&scope.rules.resolution.dice);
  if (!resolution["kind"] || (pool != nullptr && (pool->targetIsMovable() || !resolution["target"].intact()))) return;
  for (const std::string_view key : {"sections", "skills", "saves"}) {
    for (const Node element : sheet[key]) {
      if (element["untrained"].is("harder"))
        scope.context.report(problem::kHarderNeedsMovableTarget, element["untrained"]);
    }
  }
}

void checkListsSuitDice(const Scope& scope, const Node& lists, const Node& resolution) {
  if (!resolution["kind"]) return;
  const Dice& dice = scope.rules.resolution.dice;
  for (const Node list : lists) {
    for (const Node check : list["checks"]) {
      if (const auto* const pool = std::get_if<DicePool>(&dice)) {
        scope.context.resolve(check["stance"], pool->stances, "stances");
      } else {
        scope.context.refuseKey(problem::kNotWithKind, check["stance"], resolution["kind"].string());
      }
    }
    checkPoolEffect(scope.context, list["contextual"]["check"], dice, resolution);
  }
}

}  // namespace bombowa::ruleset
