#include "model/ladder.h"

#include <algorithm>
#include <array>

#include "read/labels.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"

namespace bombowa::ruleset {

std::vector<LadderStep> readLadder(Context& context, const Node& ladder, const Dice& dice, const ResolutionKeys& keys) {
  constexpr std::array<std::string_view, 7> kLimitingKeys{"die",    "pool", "target",    "explode",
                                                          "double", "keep", "difficulty"};
  // Summed dice put no limit on a ladder step beyond those of the format.
  const bool limited = !std::holds_alternative<DiceSum>(dice) &&
                       std::ranges::all_of(kLimitingKeys, [&](std::string_view key) { return keys[key].intact(); });
  const LadderLimits limits = ladderLimitsOf(dice);
  std::vector<LadderStep> steps;
  for (const Node node : ladder) {
    const Node difficulty = std::holds_alternative<DicePool>(dice) ? node["successes"] : node["dc"];
    const LadderStep& step = steps.emplace_back(LadderStep{.label = std::string(node["label"].string()),
                                                           .difficulty = difficulty.integer(),
                                                           .target = node["target"].maybeInteger(),
                                                           .divide = node["divide"].integer(1)});
    if (!limited || !difficulty) continue;
    if (!limits.allowsDifficulty(step)) {
      context.report(problem::kUnreachableDifficulty(step.difficulty, limits.difficulty.min, limits.difficulty.max),
                     difficulty);
    }
    if (limits.allowsTarget(step)) continue;
    if (limits.target) {
      context.report(problem::kUnreachableDifficulty(*step.target, limits.target->min, limits.target->max),
                     node["target"]);
    } else {
      context.report(problem::kFixedTarget, node["target"].keySpot());
    }
  }
  warnOfUnmatchableLabels(context, ladder);
  return steps;
}

}  // namespace bombowa::ruleset
