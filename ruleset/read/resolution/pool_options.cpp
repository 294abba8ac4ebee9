#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

/// Refuses `key` if any of the `rivals` stands beside it.
void refuseBesideRivals(Context& context, const ResolutionKeys& keys, std::string_view key,
                        std::initializer_list<std::string_view> rivals) {
  for (const std::string_view rival : rivals) {
    if (!keys[rival]) continue;
    context.refuseKey(problem::kConflictingKey, keys[key], rival);
    return;
  }
}

DicePool::Pairs readPairs(Context& context, const DicePool& dice, const ResolutionKeys& keys) {
  const Node from = keys["pairs"]["from"];
  if (keys["die"].intact() && context.requireAtMost(from, dice.sides, "die.sides") && keys["target"].intact()) {
    context.requireAtLeast(from, dice.targetRange.max, "target.max");
  }
  refuseBesideRivals(context, keys, "pairs", {"double", "stances"});
  // A faulty worth reads as the greatest, so that no ladder step is called unreachable because of it.
  constexpr int kGreatestWorth = 10;
  return {.from = from.integer(), .successes = keys["pairs"]["successes"].integer(kGreatestWorth)};
}

void readDiceGroups(Context& context, DicePool& dice, const ResolutionKeys& keys) {
  const Node groups = keys["groups"];
  context.reportRepeats(problem::kRepeated, groups, "id");
  context.reportRepeats(problem::kRepeated, groups, "from");
  std::set<std::string_view> labels;
  bool sourcesAreKnown = groups.accepted();
  for (const Node node : groups) {
    const Node label = node["label"];
    const std::string_view trimmed = text::trim(label.string());
    if (label && !labels.insert(trimmed).second) context.report(problem::kRepeated(label.json()), label);
    sourcesAreKnown = sourcesAreKnown && node["from"].accepted();
    dice.groups.push_back({.label = std::string(trimmed),
                           .from = node["from"].as<DicePool::Group::From>(),
                           .banes = node["banes"].boolean()});
  }
  if (sourcesAreKnown && !dice.hasGroup(DicePool::Group::From::Skill)) context.report(problem::kNoSkillGroup, groups);
  if (keys["push"].absent()) refuseBesideRivals(context, keys, "groups", {"explode"});
}

}  // namespace

void readPoolOptions(Context& context, DicePool& dice, const ResolutionKeys& keys) {
  if (keys["pairs"]) dice.pairs = readPairs(context, dice, keys);
  if (const Node hunger = keys["hunger"]) {
    dice.hunger = DicePool::Hunger{.label = std::string(hunger["label"].string()),
                                   .max = hunger["max"].integer(),
                                   .text = std::string(hunger["text"].string())};
    if (keys["pool"].intact()) context.requireAtMost(hunger["max"], dice.pool.max, "pool.max");
  }
  if (keys["groups"]) readDiceGroups(context, dice, keys);
  if (const Node push = keys["push"]) {
    dice.push = DicePool::Push{.text = std::string(push["text"].string())};
    refuseBesideRivals(context, keys, "push", {"stances", "hunger", "explode"});
  }
}

}  // namespace bombowa::ruleset
