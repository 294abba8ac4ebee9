#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

std::vector<Index> withoutRepeats(const std::vector<Index>& indexes) {
  std::vector<Index> distinct;
  for (const Index index : indexes) {
    if (!std::ranges::contains(distinct, index)) distinct.push_back(index);
  }
  return distinct;
}

void readOpenChoice(Reading& reading, OpenChoice& choice, const Node& node, std::size_t place, ChoiceNotes& notes) {
  const Node max = node["max"];
  choice.id = node["id"] ? std::string(node["id"].string()) : std::to_string(place);
  choice.count = node["count"].integer(1);
  choice.max = max.integer(choice.count);
  choice.countFrom = reading.orderedRef(node["countFrom"], notes.counts);
  choice.excludes = stringsOf(node["excludeChoices"]);
  for (const std::string_view key : {"id", "countFrom", "max", "excludeChoices"}) {
    if (node[key]) choice.insists = true;
  }
  if (node["countFrom"] && max.absent()) reading.context.report(problem::kMustHaveKey("max", "countFrom"), max);
  if (max) reading.context.requireAtMost(node["count"], max.number(), "max");
}

void checkHeld(Reading& reading, TrainingChoice& choice, const Node& held, bool tierIsKnown) {
  choice.held = readTrainedTier(reading, held);
  if (!choice.held || !tierIsKnown || *choice.held < choice.tier) return;
  reading.context.report(problem::kHeldNotBelow(held.json(), reading.tiers()[choice.tier].id), held);
}

}  // namespace

AbilityChoice readAbilityChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes) {
  Context& context = reading.context;
  const Declared<Ability>& abilities = reading.sheet.abilities;
  AbilityChoice choice{.amount = node["amount"].integer(),
                       .repeats = node["repeat"].boolean(),
                       .upTo = node["upTo"].maybeInteger(),
                       .partialFrom = node["partialFrom"].maybeInteger()};
  readOpenChoice(reading, choice, node, place, notes);
  choice.insists = choice.insists || node["from"] || choice.repeats;
  notes.all.push_back({node, "abilities"});

  const std::vector<Index> barred = withoutRepeats(context.resolveEach(node["except"], abilities, "abilities"));
  for (const Node name : node["from"]) {
    if (const auto ability = reading.scope.ability({name, node["from"]})) choice.from.push_back(*ability);
  }
  choice.from = node["from"].absent() ? firstIndexes(abilities.size()) : withoutRepeats(choice.from);
  std::erase_if(choice.from, [&](Index ability) { return std::ranges::contains(barred, ability); });

  const std::size_t outside = abilities.size() - barred.size();
  const bool isTooMany = choice.repeats ? outside == 0 : std::cmp_greater(choice.count, outside);
  if (isTooMany && node.intact() && !context.isDamaged(&abilities)) {
    context.report(problem::kTooFewToChoose(choice.count, outside), node["count"]);
  }
  return choice;
}

bool requireTrainable(Reading& reading, const Node& training, ChoiceNotes& notes) {
  if (reading.tiers().size() > 1) return true;
  notes.incomplete = true;
  if (training && !reading.tiers().empty() && reading.isNews("tiers")) {
    reading.context.report(problem::kNothingToTrainTo, training);
  }
  return false;
}

Index tierToTrain(const Reading& reading, std::optional<Index> named, bool forSaves) {
  if (named || reading.tier) return named ? *named : *reading.tier;
  const std::vector<Index>& offered = forSaves ? reading.sheet.saveTiers : reading.sheet.skillTiers;
  for (Index tier = 1; tier < reading.tiers().size(); ++tier) {
    if (reading.isParty() || std::ranges::contains(offered, tier)) return tier;
  }
  return 0;
}

TrainingChoice readTrainingChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes,
                                  const Node& grant, std::optional<Index> grantTier) {
  Context& context = reading.context;
  TrainingChoice choice{.ofSaves = node["what"].is("saves"),
                        .only = node["only"].as<TrainingChoice::Only>(),
                        .replacesDuplicates = node["onDuplicate"].written()};
  readOpenChoice(reading, choice, node, place, notes);
  choice.insists = choice.insists || node["tier"] || node["only"] || choice.replacesDuplicates;
  notes.all.push_back({node, std::string(node["what"].string())});
  if (node["onDuplicate"].absent()) context.refuseKey(problem::kNeedsKey, node["replacementFrom"], "onDuplicate");
  if (!node["what"]) return choice;

  const Declared<Skill>& skills = choice.ofSaves ? reading.sheet.saves : reading.sheet.skills;
  const auto namedOrAll = [&](const Node& names) {
    if (names.absent()) return firstIndexes(skills.size());
    return withoutRepeats(context.resolveEach(names, skills, node["what"].string()));
  };
  choice.from = namedOrAll(node["from"]);
  choice.replacementFrom = namedOrAll(node["replacementFrom"]);
  notes.trainable.add(trainableBy(reading.sheet, choice));

  const std::optional<Index> own = readTrainedTier(reading, node["tier"]);
  if (own) requireOfferedTier(reading, node["tier"], *own, choice.ofSaves);
  choice.tier = tierToTrain(reading, own ? own : grantTier, choice.ofSaves);
  const bool inheritsSoundly = grantTier || (grant["tier"].absent() && !reading.tierInDoubt);
  checkHeld(reading, choice, node["held"], own || (node["tier"].absent() && inheritsSoundly));
  return choice;
}

Footprint trainableBy(const Sheet& sheet, const TrainingChoice& choice) {
  const auto part = choice.ofSaves ? Footprint::Part::Save : Footprint::Part::Skill;
  Footprint trainable;
  trainable.addEach(part, choice.from);
  if (choice.replacesDuplicates) trainable.addFirst(part, (choice.ofSaves ? sheet.saves : sheet.skills).size());
  return trainable;
}

void readTrainedStep(Reading& reading, Index at, const Node& node) {
  StepNotes& notes = reading.steps[at];
  auto& step = reading.builder.steps[at].body.emplace<TrainedStep>();
  notes.choices.incomplete = isInDoubt(node["choose"]);
  for (const Node choice : node["choose"]) {
    if (!requireTrainable(reading, choice, notes.choices)) return;
    step.choices.push_back(readTrainingChoice(reading, choice, step.choices.size(), notes.choices, node, std::nullopt));
  }
  notes.changed = notes.choices.trainable;
}

std::optional<EntryChoice> readEntryChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes) {
  Context& context = reading.context;
  EntryChoice choice{.ids = stringsOf(node["ids"])};
  readOpenChoice(reading, choice, node, place, notes);
  choice.insists = choice.insists || node["quotas"] || node["distinctBy"] || node["quotaBelow"];
  const Node name = node["catalog"];
  const std::optional<Index> index = readCatalogOf(reading, name);
  notes.all.push_back({node, index ? text::concat({"entries/", name.string()}) : ""});
  if (!index) return std::nullopt;
  if (!reading.firstStep(StepKind::Choices, index)) {
    if (!reading.stepsInDoubt && reading.isNews(text::concat({"step for ", name.string()}))) {
      context.report(problem::kNoStepForCatalog(name.json(), "choices"), name);
    }
    return std::nullopt;
  }
  const Catalog& catalog = reading.sheet.catalogs[*index];
  notes.chosenFrom.insert(*index);
  choice.rules.catalog = *index;
  choice.rules.filters = readWantedValues(context, node["filters"], catalog);
  // An id that the catalog lacks is allowed here, and offers nothing.
  for (const Node id : node["ids"]) {
    if (context.isAsked(id) || catalog.entries.find(id.string())) context.resolve(id, catalog.entries, "entries");
  }
  const std::string_view mostName = node["max"].absent() ? "count" : "max";
  readPickLimits(context, choice.rules, node, catalog, node[mostName].maybeNumber(), mostName);
  return choice;
}

}  // namespace bombowa::ruleset::builder
