#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"

// The rules that stop a choice from enabling itself.
namespace bombowa::ruleset::builder {
namespace {

class OrderChecker {
 public:
  explicit OrderChecker(Reading& reading) : reading_(reading), steps_(reading.builder.steps) {}

  void run() {
    for (const Step& step : steps_) noteGroups(step);
    for (Index at = 0; at < steps_.size(); ++at) addGrantedChanges(at);
    Index at = 0;
    for (const Node node : reading_.node["steps"]) checkStep(at++, node);
  }

 private:
  [[nodiscard]] bool picks(Index at) const {
    return steps_[at].kind == StepKind::Catalog && reading_.steps[at].catalog;
  }

  void noteGroups(const Step& step) {
    const auto* const allocate = step.as<AllocateStep>();
    if (allocate == nullptr) return;
    allocates_ = true;
    for (const DotGroup& group : allocate->groups) {
      Footprint& shared = groups_.emplace_back();
      for (const Target& target : group.targets) shared.add(reading_.sheet, target);
    }
  }

  /// Widens the set to whole dot groups: a free dot in one rating lets the player move a bought dot to any other in its
  /// group.
  [[nodiscard]] Footprint widened(Footprint changed) const {
    for (Footprint before; before != changed;) {
      before = changed;
      for (const Footprint& group : groups_) {
        if (group.meets(changed)) changed.add(group);
      }
    }
    return changed;
  }

  void addGrantedChanges(Index at) {
    StepNotes& notes = reading_.steps[at];
    if (picks(at)) notes.changed.add(widened(reading_.catalogs[*notes.catalog].changed));
    const StepKind kind = steps_[at].kind;
    if (!steps_[at].when || reading_.firstStep(kind, notes.catalog) != at) return;
    for (Index source = 0; source < steps_.size(); ++source) {
      if (!picks(source)) continue;
      const ChoiceNotes& hosted = reading_.catalogs[*reading_.steps[source].catalog].choices;
      if (kind == StepKind::Trained) notes.changed.add(hosted.trainable);
      if (kind == StepKind::Choices && notes.catalog && hosted.chosenFrom.contains(*notes.catalog)) {
        notes.changed.addEach(Footprint::Part::List, reading_.sheet.catalogs[*notes.catalog].feeds);
      }
    }
  }

  /// Reports an error and returns false if the reference reads a value that can be changed by a step for which
  /// `counts(Index)` is true.
  template <class Counts>
  bool requireUnchangedBy(const PlacedRef& placed, const Message<2>& problem, const Counts& counts) {
    const Footprint read = reading_.reads.of(placed.ref);
    for (Index at = 0; at < steps_.size(); ++at) {
      const Footprint& changed = reading_.steps[at].changed;
      if (!counts(at) || !read.meets(changed)) continue;
      reading_.context.report(problem(read.sharedId(reading_.sheet, changed), steps_[at].id), placed.spot);
      return false;
    }
    return true;
  }

  bool requireLooksBack(const PlacedRef& placed, Index own) {
    return requireUnchangedBy(placed, problem::kReadsLaterStep, [&](Index at) { return at >= own; });
  }

  bool requireSettled(const PlacedRef& placed, Index own) {
    const auto buys = [&](Index at) { return steps_[at].kind == StepKind::Spend; };
    if (buys(own) && !requireUnchangedBy(placed, problem::kReadsPurchase, buys)) return false;
    if (!requireLooksBack(placed, own)) return false;
    for (Index at = own; at < steps_.size(); ++at) {
      if (!picks(at) || !hasEntriesElsewhere(*reading_.steps[at].catalog)) continue;
      if (reading_.reads.of(placed.ref).empty()) break;
      reading_.context.report(problem::kReadsBeforeUnknownEntries(steps_[at].id), placed.spot);
      return false;
    }
    return true;
  }

  [[nodiscard]] bool hasEntriesElsewhere(Index catalog) const {
    const Node node = reading_.context.root()["catalogs"].at(catalog);
    return node["from"] || (node["asset"] && node["entries"].absent());
  }

  void requireEachSettled(const std::vector<PlacedRef>& refs, Index own) {
    for (const PlacedRef& placed : refs) requireSettled(placed, own);
  }

  void checkStep(Index at, const Node& node) {
    const Step& step = steps_[at];
    const StepNotes& notes = reading_.steps[at];
    if (step.when && step.kind == StepKind::Spend) requireSettled({*step.when, node["when"].spot()}, at);
    if (step.when && step.kind != StepKind::Spend) requireLooksBack({*step.when, node["when"].spot()}, at);
    if (notes.countUnderQuotas) requireLooksBack(*notes.countUnderQuotas, at);
    requireEachSettled(notes.counts, at);
    requireEachSettled(notes.choices.counts, at);
    if (allocates_) requireEachSettled(notes.countsIfAllocating, at);
    // Check a pool or a catalog only at the first step that uses it. If it passes there, it passes at the later ones.
    if (step.kind == StepKind::Spend && step.pool && poolsChecked_.insert(*step.pool).second) {
      requireSettled({reading_.builder.pools[*step.pool].budget, node["pool"].spot()}, at);
    }
    if (!picks(at) || reading_.firstStep(StepKind::Catalog, notes.catalog) != at) return;
    const CatalogNotes& entries = reading_.catalogs[*notes.catalog];
    requireEachSettled(entries.choices.counts, at);
    requireEachSettled(allocates_ ? entries.conditions : entries.conditionsOnRatings, at);
  }

  Reading& reading_;
  const Declared<Step>& steps_;
  bool allocates_ = false;
  std::vector<Footprint> groups_;
  std::set<Index> poolsChecked_;
};

}  // namespace

void checkOrder(Reading& reading) {
  // With more steps than the format allows there is an error already, and comparing them all would be slow.
  if (reading.node["steps"].accepted()) OrderChecker(reading).run();
}

}  // namespace bombowa::ruleset::builder
