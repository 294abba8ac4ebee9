#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/builder.h"
#include "read/builder/footprint.h"
#include "read/catalogs.h"
#include "read/refs.h"

// What the readers of one builder share.
namespace bombowa::ruleset::builder {

/// A value reference, with the spot at which to report that it reads a value it may not.
struct PlacedRef {
  ValueRef ref;
  Spot spot;
};

/// What other choices need to know about a choice.
struct ChoiceNote {
  Node node;
  std::string sort;  ///< "abilities", "skills", "saves", or "entries/" and a catalog's id. Empty if unknown.
};

/// What the other rules need to know about the choices of one catalog's entries, or of one trained step.
struct ChoiceNotes {
  std::vector<ChoiceNote> all;
  std::vector<PlacedRef> counts;
  Footprint trainable;
  std::set<Index> chosenFrom;  ///< The catalogs that entries are chosen from.
  bool incomplete = false;     ///< There may be choices that could not be read.
};

struct CatalogNotes {
  ChoiceNotes choices;
  Footprint changed;
  std::vector<PlacedRef> conditions, conditionsOnRatings;  ///< Each `offeredWhen`; those of entries with free dots.
};

struct StepNotes {
  bool kindIsKnown = false;
  std::optional<Index> catalog;  ///< The catalog of a catalog step or a choices step.
  ChoiceNotes choices;
  Footprint changed;
  std::vector<PlacedRef> counts;              ///< References that may read only what earlier steps change.
  std::vector<PlacedRef> countsIfAllocating;  ///< Like `counts`, but only if there is an allocate step.
  std::optional<PlacedRef> countUnderQuotas;  ///< Like `counts`, but ignoring entries outside the file.
};

struct Reading {
  Context& context;
  Scope& scope;
  Sheet& sheet;
  Builder& builder;
  Node node;  ///< Absent when the sheet has no builder, and only grants are read.

  Reads reads{sheet};
  std::optional<Index> tier;
  bool tierInDoubt = false;
  std::map<std::string, std::vector<Index>, std::less<>> tierMaps;  ///< By target key. Empty if the map is faulty.
  bool tierMapsInDoubt = false;
  bool stepsInDoubt = false;  ///< A step's kind or catalog is unknown, so rules cannot assume that a step is missing.
  std::vector<StepNotes> steps;
  std::vector<CatalogNotes> catalogs;
  std::set<std::string> told;

  /// The party has no tiers of its own, but its builder may name the ruleset's.
  [[nodiscard]] const Declared<Tier>& tiers() const { return scope.rules.sheet.tiers; }
  [[nodiscard]] bool isParty() const { return &sheet != &scope.rules.sheet; }
  /// Returns true only the first time for each subject, so that one omission is reported once.
  bool isNews(std::string subject) { return told.insert(std::move(subject)).second; }

  ValueRef ref(const Node& written) const { return readRef(scope, written, {.liveFree = true, .canBeHidden = true}); }
  std::optional<ValueRef> optionalRef(const Node& written) const {
    return written.written() ? std::optional{ref(written)} : std::nullopt;
  }
  /// Like optionalRef(), but also adds the reference to `noted` for the checks on step order.
  std::optional<ValueRef> orderedRef(const Node& written, std::vector<PlacedRef>& noted) const {
    const std::optional<ValueRef> read = optionalRef(written);
    if (read) noted.push_back({*read, written.spot()});
    return read;
  }
  std::optional<Index> step(const Name& name) const { return context.resolve(name, builder.steps, "steps"); }
  std::optional<Index> pool(const Name& name) const { return context.resolve(name, builder.pools, "builder.pools"); }
  [[nodiscard]] std::optional<Index> firstStep(StepKind kind, std::optional<Index> catalog = {}) const;
};

// targets.cpp
void readTierMaps(Reading& reading);
std::optional<Target> readTarget(Reading& reading, const Node& node);
/// Reads a target that a step changes. A computed ability is refused, because it cannot be changed.
std::optional<Target> readMovedTarget(Reading& reading, const Node& node, const Node& step);
[[nodiscard]] Target abilityTarget(const Reading& reading, Index ability);
[[nodiscard]] std::optional<Target> fieldTarget(const Reading& reading, const Name& name);
/// These checks pass if the node is not a sound number. A problem is reported with the JSON pointer of `owner`.
bool requireStorable(Context& context, const Node& number, const Target& target, const Node& owner);
bool requireWholeFor(Context& context, const Node& number, const Target& target, const Node& owner);
bool requireOrdered(Context& context, const Node& min, const Node& max, const Node& owner);
/// Reads a tier, refusing the first one, which means untrained.
std::optional<Index> readTrainedTier(Reading& reading, const Node& name);
bool requireOfferedTier(Reading& reading, const Node& name, Index tier, bool forSaves);

// filters.cpp
enum class FilterSort : std::uint8_t { Any, Number, Words };
std::optional<Index> readCatalogOf(Reading& reading, const Name& name, Catalog::Holds holds = Catalog::Holds::Rows);
std::optional<Index> readFilter(Context& context, const Name& name, const Catalog& catalog, FilterSort sort);
std::vector<WantedValues> readWantedValues(Context& context, const Node& filters, const Catalog& catalog);
/// Reads `quotas`, `distinctBy` and `quotaBelow`. No quota may exceed `most`, whose key is `mostName`.
void readPickLimits(Context& context, PickRules& step, const Node& node, const Catalog& catalog,
                    std::optional<double> most, std::string_view mostName);

// choices.cpp
AbilityChoice readAbilityChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes);
/// `grant` is the object that holds the choice, whose `tier` is `grantTier`.
TrainingChoice readTrainingChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes,
                                  const Node& grant, std::optional<Index> grantTier);
/// Returns nothing if the choice's catalog is unknown or has no step.
std::optional<EntryChoice> readEntryChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes);
void readTrainedStep(Reading& reading, Index at, const Node& node);
/// Returns whether there is a tier to train to. If not, the training's choices are not read.
bool requireTrainable(Reading& reading, const Node& training, ChoiceNotes& notes);
[[nodiscard]] Index tierToTrain(const Reading& reading, std::optional<Index> named, bool forSaves);
[[nodiscard]] Footprint trainableBy(const Sheet& sheet, const TrainingChoice& choice);

// Each of these is defined in a file of its own.
void readAllGrants(Reading& reading);
void readCatalogStep(Reading& reading, Index at, const Node& node);
void readFieldsStep(Reading& reading, Index at, const Node& node);
void readAbilitiesStep(Reading& reading, Index at, const Node& node);
CreationDice readCreationDice(Context& context, const Node& node);
void readAllocateStep(Reading& reading, Index at, const Node& node);
void readSpendStep(Reading& reading, Index at, const Node& node);
/// Checks the rules that span the offers of all steps.
void checkCredit(Reading& reading);
void readRowsStep(Reading& reading, Index at, const Node& node);
void readMarkStep(Reading& reading, Index at, const Node& node);
void readRollStep(Reading& reading, Index at, const Node& node);
void readInitializeStep(Reading& reading, Index at, const Node& node);
void readGearStep(Reading& reading, Index at, const Node& node);
/// Checks that choice ids are distinct within a step, and that exclusions name earlier choices.
void checkChoiceLinks(Reading& reading);
void readConstraints(Reading& reading);
void checkOrder(Reading& reading);

/// Returns the indexes from 0 to `count` - 1.
[[nodiscard]] std::vector<Index> firstIndexes(Index count);
/// The step that `reads.before` names.
std::optional<Index> readStepBefore(Reading& reading, const Node& step);
/// The `pool` of a step whose picks or rows have a `cost`.
std::optional<Index> readPayingPool(Reading& reading, const Node& step);
/// Reports that a name is not in the step's list under `key`, such as its fields, unless that list is faulty.
void reportNotOfStep(Context& context, const Name& name, const Node& step, std::string_view key);

}  // namespace bombowa::ruleset::builder
