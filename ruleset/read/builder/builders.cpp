#include "read/builder/builders.h"

#include <algorithm>
#include <numeric>

#include "check/messages.h"
#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/messages.h"
#include "read/sheet/parts.h"

namespace bombowa::ruleset::builder {
namespace {

void readPointPools(Reading& reading) {
  const Node pools = reading.node["pools"];
  reading.context.declare(reading.builder.pools, pools);
  forEachDeclared(reading.builder.pools, pools, [&](PointPool& pool, const Node& node) {
    pool.budget = reading.ref(node["budget"]);
    if (const Node fixed = node["budget"]["const"]; fixed.number() < 0 || fixed.number() > kLargestPoolBudget) {
      reading.context.report(problem::kOutOfRange(fixed.json(), 0, kLargestPoolBudget), fixed.spotIn(node));
    }
    pool.creditLimit = node["creditLimit"].number();
    for (const Node cap : node["caps"]) {
      pool.caps.push_back({.tag = std::string(cap["filter"].string()), .maxCredit = cap["maxCredit"].number()});
    }
  });
}

void readProfiles(Reading& reading) {
  const Node profiles = reading.node["profiles"];
  reading.context.declare(reading.builder.profiles, profiles);
  forEachDeclared(reading.builder.profiles, profiles, [&](Profile& profile, const Node& node) {
    profile.when = reading.ref(node["when"]);
    profile.steps = reading.context.resolveEach(node["steps"], reading.builder.steps, "steps");
    for (const Node budget : node["budgets"]) {
      const ValueRef value = reading.ref(budget);
      if (const auto pool = reading.pool(Name::keyOf(budget))) profile.budgets.push_back({*pool, value});
    }
  });
}

/// Reads the parts of each step that grants and other steps refer to.
void declareSteps(Reading& reading) {
  const Node steps = reading.node["steps"];
  reading.context.declare(reading.builder.steps, steps);
  reading.stepsInDoubt = isInDoubt(steps);
  forEachDeclared(reading.builder.steps, steps, [&](Step& step, const Node& node) {
    StepNotes& notes = reading.steps.emplace_back(StepNotes{.kindIsKnown = static_cast<bool>(node["kind"])});
    step.kind = node["kind"].as<StepKind>();
    step.kindName = node["kind"].string();
    step.when = reading.optionalRef(node["when"]);
    step.requiredWhen = reading.optionalRef(node["requiredWhen"]);
    if (step.kind != StepKind::Catalog && step.kind != StepKind::Choices) return;
    if (notes.kindIsKnown) notes.catalog = readCatalogOf(reading, node["catalog"]);
    if (!notes.catalog) reading.stepsInDoubt = true;
  });
}

void readStepBody(Reading& reading, Index at, const Node& node) {
  switch (reading.builder.steps[at].kind) {
    case StepKind::Catalog: readCatalogStep(reading, at, node); break;
    case StepKind::Fields: readFieldsStep(reading, at, node); break;
    case StepKind::Abilities: readAbilitiesStep(reading, at, node); break;
    case StepKind::Allocate: readAllocateStep(reading, at, node); break;
    case StepKind::Spend: readSpendStep(reading, at, node); break;
    case StepKind::Rows: readRowsStep(reading, at, node); break;
    case StepKind::Choices:
      if (const auto catalog = reading.steps[at].catalog) reading.builder.steps[at].body = ChoicesStep{*catalog};
      break;
    case StepKind::Trained: readTrainedStep(reading, at, node); break;
    case StepKind::Mark: readMarkStep(reading, at, node); break;
    case StepKind::Roll: readRollStep(reading, at, node); break;
    case StepKind::Initialize: readInitializeStep(reading, at, node); break;
    case StepKind::StartingGear: readGearStep(reading, at, node); break;
  }
}

/// Returns whether the step is safe to run. A faulty step can reach play, because some faults in a party's builder are
/// only warnings.
bool canRun(const Step& step) {
  const auto* const spend = step.as<SpendStep>();
  const auto hasTargets = [](const Offer& offer) {
    return !offer.target.key.empty() && (offer.form != Offer::Form::Exchange || !offer.source.key.empty());
  };
  return spend == nullptr || (step.pool && std::ranges::all_of(spend->offers, hasTargets));
}

void readBuilderOf(Context& context, const Ruleset& rules, Sheet& sheet, const Node& node) {
  if (node.absent() && sheet.catalogs.empty()) return;
  const auto builder = std::make_shared<Builder>();
  Scope scope{.context = context, .rules = rules, .sheet = sheet};
  scope.liveTrace.emplace(sheet, Trace::Goal::LiveState);
  Reading reading{.context = context, .scope = scope, .sheet = sheet, .builder = *builder, .node = node};

  reading.tier = readTrainedTier(reading, node["tier"]);
  reading.tierInDoubt = !reading.tier && !node["tier"].absent();
  readTierMaps(reading);
  readPointPools(reading);
  declareSteps(reading);
  readAllGrants(reading);
  Index at = 0;
  for (const Node step : node["steps"]) {
    if (reading.steps[at].kindIsKnown) readStepBody(reading, at, step);
    ++at;
  }
  checkChoiceLinks(reading);
  checkCredit(reading);
  readProfiles(reading);
  readConstraints(reading);
  checkOrder(reading);
  for (at = 0; at < builder->steps.size(); ++at) {
    if (!canRun(builder->steps[at])) builder->steps[at].body = NotSimulated();
  }
  if (node) sheet.builder = builder;
}

}  // namespace

std::optional<Index> Reading::firstStep(StepKind kind, std::optional<Index> catalog) const {
  for (Index at = 0; at < steps.size(); ++at) {
    if (steps[at].kindIsKnown && builder.steps[at].kind == kind && steps[at].catalog == catalog) return at;
  }
  return std::nullopt;
}

std::vector<Index> firstIndexes(Index count) {
  std::vector<Index> indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

std::optional<Index> readPayingPool(Reading& reading, const Node& step) {
  if (step["pool"].absent()) reading.context.refuseKey(problem::kNeedsKey, step["cost"], "pool");
  if (step["cost"].absent()) {
    reading.context.refuseKey(problem::kNeedsKey, step["pool"], "cost");
    return std::nullopt;
  }
  return reading.pool(step["pool"]);
}

void reportNotOfStep(Context& context, const Name& name, const Node& step, std::string_view key) {
  if (!step[key].intact()) return;
  std::vector<std::string_view> own;
  for (const Node each : step[key]) own.push_back(each.string());
  context.report(problem::kNotOfStep(quoted(name.text), key, listed(own)), name.spot);
}

}  // namespace bombowa::ruleset::builder

namespace bombowa::ruleset {

void readBuilders(Context& context, Ruleset& rules) {
  const Node root = context.root();
  builder::readBuilderOf(context, rules, rules.sheet, root["sheet"]["builder"]);
  if (!rules.party) return;
  context.leniently(!isCheckedAsSheet(root["party"]),
                    [&] { builder::readBuilderOf(context, rules, rules.party->sheet, root["party"]["builder"]); });
}

}  // namespace bombowa::ruleset
