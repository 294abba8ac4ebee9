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

/// A reference, and where to say that it reads too much.
struct PlacedRef {
  ValueRef ref;
  Spot spot;
};

/// A choice as other choices see it.
struct ChoiceNote {
  Node node;
  std::string sort;  ///< "abilities", "skills", "saves", or "entries/" and a catalog's id. Empty when in doubt.
};

/// What the choices of one catalog's entries, or of one trained step, mean for the other rules.
struct ChoiceNotes {
  std::vector<ChoiceNote> all;
  std::vector<PlacedRef> counts;
  Footprint trainable;
  std::set<Index> chosenFrom;  ///< Catalogs.
  bool incomplete = false;     ///< There may be choices that could not be read.
};

struct CatalogNotes {
  ChoiceNotes choices;
  Footprint changed;
  std::vector<PlacedRef> conditions, conditionsOnRatings;  ///< `offeredWhen`, and that of entries with free dots.
};

struct StepNotes {
  bool kindIsKnown = false;
  std::optional<Index> catalog;  ///< Of a catalog step or a choices step.
  ChoiceNotes choices;
  Footprint changed;
  std::vector<PlacedRef> counts;              ///< These may read only what earlier steps change.
  std::vector<PlacedRef> countsIfAllocating;  ///< The same, in a builder that has an allocate step.
  std::optional<PlacedRef> countUnderQuotas;  ///< The same, but entries from outside the file do not bar it.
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
  std::map<std::string, std::vector<Index>, std::less<>> tierMaps;  ///< By a target's key. Empty when in doubt.
  bool tierMapsInDoubt = false;
  bool stepsInDoubt = false;  ///< Some step's kind or catalog is not known, so no rule can rest on a step's absence.
  std::vector<StepNotes> steps;
  std::vector<CatalogNotes> catalogs;
  std::set<std::string> told;

  /// The party has no tiers of its own, but its builder may name the ruleset's.
  [[nodiscard]] const Declared<Tier>& tiers() const { return scope.rules.sheet.tiers; }
  [[nodiscard]] bool isParty() const { return &sheet != &scope.rules.sheet; }
  /// True once for each subject, so that one omission is not reported wherever it is felt.
  bool isNews(std::string subject) { return told.insert(std::move(subject)).second; }

  ValueRef ref(const Node& written) const { return readRef(scope, written, {.liveFree = true, .canBeHidden = true}); }
  std::optional<ValueRef> optionalRef(const Node& written) const {
    return written.written() ? std::optional{ref(written)} : std::nullopt;
  }
  /// The same, noted for the rules about order.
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
/// The same for a step that moves it, which a computed ability does not allow.
std::optional<Target> readMovedTarget(Reading& reading, const Node& node, const Node& step);
[[nodiscard]] Target abilityTarget(const Reading& reading, Index ability);
/// Each holds when the node is no sound number. The problem gets the pointer of `owner`.
bool requireStorable(Context& context, const Node& number, const Target& target, const Node& owner);
bool requireWholeFor(Context& context, const Node& number, const Target& target, const Node& owner);
bool requireOrdered(Context& context, const Node& min, const Node& max, const Node& owner);
/// Any tier but the first.
std::optional<Index> readTrainedTier(Reading& reading, const Node& name);
bool requireOfferedTier(Reading& reading, const Node& name, Index tier, bool forSaves);

// filters.cpp
enum class FilterSort : std::uint8_t { Any, Number, Words };
std::optional<Index> readCatalogOf(Reading& reading, const Name& name, Catalog::Holds holds = Catalog::Holds::Rows);
std::optional<Index> readFilter(Context& context, const Name& name, const Catalog& catalog, FilterSort sort);
std::vector<WantedValues> readWantedValues(Context& context, const Node& filters, const Catalog& catalog);
/// `quotas`, `distinctBy` and `quotaBelow`. `most` is the count that no quota may pass, and `mostName` its key.
void readPickLimits(Context& context, CatalogStep& step, const Node& node, const Catalog& catalog,
                    std::optional<double> most, std::string_view mostName);

// choices.cpp
AbilityChoice readAbilityChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes);
/// `grant` is the object that holds the choice, whose `tier` is `grantTier`.
TrainingChoice readTrainingChoice(Reading& reading, const Node& node, std::size_t place, ChoiceNotes& notes,
                                  const Node& grant, std::optional<Index> grantTier);
/// Gives the catalog that it chooses from.
std::optional<Index> checkEntryChoice(Reading& reading, const Node& node, ChoiceNotes& notes);
/// Whether there is a tier to train to. Without one, the training's choices go unread.
bool requireTrainable(Reading& reading, const Node& training, ChoiceNotes& notes);
[[nodiscard]] Index tierToTrain(const Reading& reading, std::optional<Index> named, bool forSaves);
[[nodiscard]] Footprint trainableBy(const Sheet& sheet, const TrainingChoice& choice);

// One for each file
void readAllGrants(Reading& reading);
void readCatalogStep(Reading& reading, Index at, const Node& node);
void readFieldsStep(Reading& reading, Index at, const Node& node);
void readAbilitiesStep(Reading& reading, Index at, const Node& node);
CreationDice readCreationDice(Context& context, const Node& node);
void readAllocateStep(Reading& reading, Index at, const Node& node);
void readSpendStep(Reading& reading, Index at, const Node& node);
/// What concerns the offers of all steps together.
void checkCredit(Reading& reading);
void readRowsStep(Reading& reading, Index at, const Node& node);
void checkUnsimulatedStep(Reading& reading, Index at, const Node& node);
/// That choices' ids are distinct within a step, and that exclusions look back.
void checkChoiceLinks(Reading& reading);
void readConstraints(Reading& reading);
void checkOrder(Reading& reading);

/// 0, 1, 2 and so on.
[[nodiscard]] std::vector<Index> firstIndexes(Index count);
/// The step that `reads.before` names.
std::optional<Index> readStepBefore(Reading& reading, const Node& step);
/// The `pool` of a step whose picks or rows have a `cost`.
std::optional<Index> readPayingPool(Reading& reading, const Node& step);
/// Says that a name is not among a step's own `key`, such as its fields, unless that list is in doubt.
void reportNotOfStep(Context& context, const Name& name, const Node& step, std::string_view key);

}  // namespace bombowa::ruleset::builder
