#include <algorithm>
#include <numeric>

#include "read/labels.h"
#include "read/messages.h"
#include "read/sheet/messages.h"
#include "read/sheet/parts.h"

namespace bombowa::ruleset {
namespace {

constexpr Site kFeedsSkills{.skillFree = true};

std::optional<Untrained> readUntrained(Scope& scope, const Node& node) {
  if (!node) return std::nullopt;
  if (node.is("normal")) return Untrained{};
  if (node.is("harder")) return Untrained{.rule = Untrained::Rule::Harder};
  if (node.is("refuse")) return Untrained{.rule = Untrained::Rule::Refuse};
  return Untrained{.rule = Untrained::Rule::Add,
                   .amount = readRef(scope, node["by"].written() ? node["by"] : node["add"], kFeedsSkills)};
}

void readSkill(Scope& scope, Skill& skill, const Node& node) {
  skill.ability = scope.ability(node["ability"]);
  skill.cap = readOptionalRef(scope, node["cap"], kFeedsSkills);
  std::optional<Untrained> untrained = readUntrained(scope, node["untrained"]);
  skill.ownsUntrained = untrained.has_value();
  if (!untrained && skill.section) untrained = scope.sheet.sections[*skill.section].untrained;
  skill.untrained = untrained.value_or(Untrained{});
}

void readAbility(Scope& scope, Ability& ability, const Node& node) {
  Context& context = scope.context;
  ability.shortLabel = node["short"].string();
  ability.min = node["min"].number();
  ability.max = node["max"].number();
  ability.start = node["default"].number();
  if (node["min"] && node["max"] && context.requireAtMost(node["min"], ability.max, "max")) {
    context.requireAtLeast(node["default"], ability.min, "min");
    context.requireAtMost(node["default"], ability.max, "max");
  }
  ability.checkAdd = readOptionalRef(scope, node["checkAdd"], kFeedsSkills);
  for (const Node part : node["value"]) ability.value.push_back(readRef(scope, part, {.liveFree = true}));
}

void checkComputedAbilities(const Scope& scope, const Node& abilities) {
  // Marinara follows references only this deep, so it accepts a longer chain.
  constexpr int kLongestWay = 64;
  if (std::ranges::all_of(scope.sheet.abilities, [](const Ability& ability) { return ability.value.empty(); })) return;
  const Trace trace(scope.sheet, Trace::Goal::ComputedAbility);
  forEachDeclared(scope.sheet.abilities, abilities, [&](const Ability& ability, const Node& node) {
    forEachDeclared(ability.value, node["value"], [&](const ValueRef& ref, const Node& part) {
      if (trace.stepsFrom(ref) > kLongestWay) return;
      if (Diagnostic* const diagnostic = scope.context.report(problem::kReadsComputedAbility, part)) {
        trace.addChain(scope.context, ref, *diagnostic);
      }
    });
  });
}

void readProficiency(Scope& scope, Sheet& sheet, const Node& resolution) {
  Context& context = scope.context;
  const Node modifier = resolution["abilityModifier"];
  sheet.abilityModifier = {.op = modifier["op"].as<AbilityModifier::Op>(),
                           .steps = readStepTable(context, modifier["table"])};
  const Node proficiency = resolution["proficiency"];
  sheet.proficiencyBonus = readOptionalRef(scope, proficiency["bonus"], {.liveFree = true, .skillFree = true});

  context.declare(sheet.tiers, resolution["proficiencyTiers"]);
  forEachDeclared(sheet.tiers, resolution["proficiencyTiers"], [&](Tier& tier, const Node& node) {
    tier.multiplier = node["multiplier"].number();
    tier.round = node["round"].as<Rounding>();
    tier.flat = node["flat"].integer();
    if (tier.multiplier != 0 && proficiency.absent()) {
      context.report(problem::kMultiplierWithoutProficiency(tier.multiplier), node["multiplier"]);
    }
  });
}

std::vector<Index> readOfferedTiers(const Scope& scope, const Node& names) {
  std::vector<Index> tiers = scope.context.resolveEach(names, scope.sheet.tiers, "proficiencyTiers");
  scope.context.reportRepeats(problem::kRepeatedHarmlessly, names);
  if (names.absent()) {
    tiers.resize(scope.sheet.tiers.size());
    std::iota(tiers.begin(), tiers.end(), 0);
  } else if (!tiers.empty() && tiers.size() == names.size() && std::ranges::min(tiers) > 0) {
    scope.context.report(problem::kFirstTierOmitted(scope.sheet.tiers[0].id), names);
  }
  return tiers;
}

}  // namespace

void readTraining(Scope& scope, Sheet& sheet, const Node& node, const Node& resolution) {
  forEachDeclared(sheet.sections, node["sections"], [&](Section& section, const Node& element) {
    section.untrained = readUntrained(scope, element["untrained"]);
  });
  const auto readEach = [&](Skill& skill, const Node& element) { readSkill(scope, skill, element); };
  forEachDeclared(sheet.skills, node["skills"], readEach);
  forEachDeclared(sheet.saves, node["saves"], readEach);
  scope.liveTrace.emplace(sheet, Trace::Goal::LiveState);

  readProficiency(scope, sheet, resolution);
  forEachDeclared(sheet.abilities, node["abilities"],
                  [&](Ability& ability, const Node& element) { readAbility(scope, ability, element); });
  checkComputedAbilities(scope, node["abilities"]);
  for (const std::string_view key : {"abilities", "skills", "saves"}) warnOfUnmatchableLabels(scope.context, node[key]);

  sheet.skillTiers = readOfferedTiers(scope, node["skillTiers"]);
  sheet.saveTiers = readOfferedTiers(scope, node["saveTiers"]);
  const Node range = node["bonusRange"];
  sheet.bonusMin = range["min"].number();
  sheet.bonusMax = range["max"].number();
  if (range["max"]) scope.context.requireAtMost(range["min"], sheet.bonusMax, "max");
}

}  // namespace bombowa::ruleset
