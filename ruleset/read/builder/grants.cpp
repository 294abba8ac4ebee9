#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/cells.h"
#include "read/messages.h"
#include "read/sheet/messages.h"

namespace bombowa::ruleset::builder {
namespace {

class GrantsReader {
 public:
  GrantsReader(Reading& reading, ChoiceNotes& choices)
      : reading_(reading), context_(reading.context), sheet_(reading.sheet), choices_(choices) {}

  Grants read(const Node& node) {
    readAbilities(node["abilities"]);
    if (node["trained"]) readTraining(node["trained"]);
    for (const Node member : node["sets"]) readSetting(member);
    for (const Node rating : node["ratings"]) readRating(rating);
    for (const Node added : node["entries"]["add"]) readAddedEntries(added);
    for (const Node choice : node["entries"]["choose"]) readChosenEntries(choice);
    readItemAccess(node["itemAccess"]);
    return std::move(grants_);
  }

  [[nodiscard]] const Footprint& changed() const { return changed_; }

 private:
  using Part = Footprint::Part;

  void readAbilities(const Node& node) {
    for (const Node member : node["add"]) {
      const std::optional<Index> ability = reading_.scope.ability(Name::keyOf(member));
      if (!ability) continue;
      grants_.increases.push_back({.ability = *ability, .amount = member.integer()});
      changed_.add(Part::Ability, *ability);
    }
    for (const Node choice : node["choose"]) {
      grants_.abilityChoices.push_back(readAbilityChoice(reading_, choice, grants_.abilityChoices.size(), choices_));
      changed_.addEach(Part::Ability, grants_.abilityChoices.back().from);
    }
  }

  void readTraining(const Node& node) {
    if (!requireTrainable(reading_, node, choices_)) return;
    const std::optional<Index> tier = readTrainedTier(reading_, node["tier"]);
    for (const bool ofSaves : {false, true}) {
      const std::string_view key = ofSaves ? "saves" : "skills";
      for (const Index skill : context_.resolveEach(node[key], ofSaves ? sheet_.saves : sheet_.skills, key)) {
        grants_.training.push_back({.ofSave = ofSaves, .skill = skill, .tier = tierToTrain(reading_, tier, ofSaves)});
        changed_.add(ofSaves ? Part::Save : Part::Skill, skill);
      }
    }
    for (const Node choice : node["choose"]) {
      auto& all = grants_.trainingChoices;
      all.push_back(readTrainingChoice(reading_, choice, all.size(), choices_, node, tier));
      changed_.add(trainableBy(sheet_, all.back()));
    }
  }

  void readSetting(const Node& member) {
    const std::optional<Index> field = reading_.scope.field(Name::keyOf(member));
    if (!field || !member || !requireFits(context_, sheet_.fields[*field], member, member.spot())) return;
    grants_.sets.push_back({.field = *field, .value = *scalarOf(member)});
    changed_.add(Part::Field, *field);
  }

  void readRating(const Node& node) {
    const std::optional<Target> target = readTarget(reading_, node["target"]);
    if (!target) return;
    requireStorable(context_, node["set"], *target, node);
    grants_.ratings.push_back({.target = *target, .add = node["add"].integer(), .atLeast = node["set"].maybeInteger()});
    changed_.add(sheet_, *target);
  }

  void changeFedLists(Index catalog) { changed_.addEach(Part::List, sheet_.catalogs[catalog].feeds); }

  void readChosenEntries(const Node& node) {
    std::optional<EntryChoice> choice = readEntryChoice(reading_, node, grants_.entryChoices.size(), choices_);
    if (!choice) return;
    changeFedLists(choice->rules.catalog);
    grants_.entryChoices.push_back(*std::move(choice));
  }

  void readAddedEntries(const Node& node) {
    const Node name = node["catalog"];
    const std::optional<Index> index = readCatalogOf(reading_, name);
    if (!index) return;
    if (!reading_.firstStep(StepKind::Catalog, index) && !reading_.firstStep(StepKind::Choices, index)) {
      if (!reading_.stepsInDoubt && reading_.isNews(text::concat({"step for ", name.string()}))) {
        context_.report(problem::kNoStepForCatalog(name.json(), "catalog | choices"), name);
      }
      return;
    }
    changeFedLists(*index);
    const Catalog& catalog = sheet_.catalogs[*index];
    const Node entries = context_.root()["catalogs"].at(*index)["entries"];
    if (catalog.complete) context_.reportRepeats(problem::kRepeated, node["ids"]);
    for (const Node id : node["ids"]) {
      const std::optional<Index> entry = resolveEntry(id, catalog);
      if (!entry) continue;
      grants_.entries.push_back({.catalog = *index, .entry = *entry});
      if (catalog.complete && catalog.entries[*entry].rows.empty() && entries.at(*entry)["rows"].absent()) {
        context_.report(problem::kEntryWithoutRows(id.json()), id);
      }
    }
  }

  /// Resolves an entry's id. An unknown id is no error if some of the catalog's entries are outside this file.
  std::optional<Index> resolveEntry(const Name& name, const Catalog& catalog) {
    if (!catalog.complete && !catalog.entries.find(name.text)) return std::nullopt;
    return context_.resolve(name, catalog.entries, "entries");
  }

  void readItemAccess(const Node& paths) {
    if (reading_.isParty()) {
      context_.refuseKey(problem::kNotOnParty, paths);
      return;
    }
    std::set<std::string_view> seen;
    for (const Node path : paths) {
      const auto [catalogName, itemName] = halvesOf(path);
      const std::optional<Index> index = readCatalogOf(reading_, catalogName, Catalog::Holds::Items);
      if (!index) continue;
      const Catalog& catalog = sheet_.catalogs[*index];
      const std::optional<Index> item = resolveEntry(itemName, catalog);
      grants_.itemAccess.emplace_back(item ? std::string_view(catalog.entries[*item].label) : itemName.text);
      if (catalog.complete && !seen.insert(path.string()).second)
        context_.report(problem::kRepeated(path.json()), path);
    }
  }

  Reading& reading_;
  Context& context_;
  const Sheet& sheet_;
  ChoiceNotes& choices_;
  Grants grants_;
  Footprint changed_;
};

void readEntryGrants(Reading& reading, CatalogEntry& entry, const Node& node, CatalogNotes& notes) {
  Footprint changed;
  for (const std::string_view sort : {"abilities", "trained", "entries"}) {
    if (isInDoubt(node["grants"][sort]["choose"])) notes.choices.incomplete = true;
  }
  if (const Node grants = node["grants"]) {
    GrantsReader reader(reading, notes.choices);
    entry.grants = std::make_shared<const Grants>(reader.read(grants));
    changed = reader.changed();
  }
  for (const CatalogRow& row : entry.rows) changed.add(Footprint::Part::List, row.list);
  notes.changed.add(changed);
  if (!entry.offeredWhen) return;

  const PlacedRef condition{*entry.offeredWhen, node["offeredWhen"].spot()};
  const Footprint read = reading.reads.of(condition.ref);
  if (read.meets(changed)) {
    reading.context.report(problem::kOffersItself(read.sharedId(reading.sheet, changed)), condition.spot);
  }
  notes.conditions.push_back(condition);
  if (node["grants"]["ratings"]) notes.conditionsOnRatings.push_back(condition);
}

}  // namespace

void readAllGrants(Reading& reading) {
  Declared<Catalog>& catalogs = reading.sheet.catalogs;
  reading.catalogs.resize(catalogs.size());
  for (Index at = 0; at < catalogs.size(); ++at) {
    Catalog& catalog = catalogs[at];
    reading.catalogs[at].choices.incomplete = !catalog.complete;
    if (!catalog.serves || catalog.holds != Catalog::Holds::Rows || catalog.entries.empty()) continue;
    forEachDeclared(
        catalog.entries, reading.context.root()["catalogs"].at(at)["entries"],
        [&](CatalogEntry& entry, const Node& node) { readEntryGrants(reading, entry, node, reading.catalogs[at]); });
  }
}

}  // namespace bombowa::ruleset::builder
