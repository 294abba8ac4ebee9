#include "builder/dots.h"

#include <algorithm>

#include "builder/messages.h"
#include "builder/values.h"
#include "sheet/indexed_build.h"

namespace bombowa::engine::builder {
namespace {

class DotWriter {
 public:
  DotWriter(Outcome& outcome, SheetWriter& writer)
      : outcome_(outcome), writer_(writer), configuration_(outcome.sheet) {}

  void run() {
    forEachGroup([&](Index step, const model::DotGroup& group, Index) {
      const GroupState& state = outcome_.steps[step].groups.emplace_back(limitsOf(group));
      for (const model::Target& target : group.targets) {
        if (firstGroups_.try_emplace(target.key, &group).second && group.base && state.configured) start(group, target);
      }
    });
    addFreeDots();
    forEachGroup([&](Index step, const model::DotGroup& group, Index at) {
      GroupState& state = outcome_.steps[step].groups[at];
      const Allocation answers = storedAt(outcome_.answers.allocations, outcome_.builder().steps[step].id);
      takePriority(step, at, answers);
      addBoughtDots(group, state, answers);
    });
  }

 private:
  template <class Visit>
  void forEachGroup(const Visit& visit) {
    outcome_.forEachVisible<model::AllocateStep>([&](Index step, const model::AllocateStep& body) {
      for (Index at = 0; at < body.groups.size(); ++at) visit(step, body.groups[at], at);
    });
  }

  [[nodiscard]] double read(const ruleset::ValueRef& ref) const { return outcome_.sheet.readWithoutLive(ref); }

  [[nodiscard]] bool isWholeUpTo(const ruleset::ValueRef& ref, double most) const {
    return configuration_.covers(ref) && isWholeWithin(read(ref), 0, most);
  }

  [[nodiscard]] GroupState limitsOf(const model::DotGroup& group) const {
    const auto isBound = [&](const ruleset::ValueRef& ref) {
      const auto holdsIt = [&](const model::Target& target) { return isWithin(read(ref), target.min, target.max); };
      return isWholeUpTo(ref, model::kMostDots) && std::ranges::all_of(group.targets, holdsIt);
    };
    const bool configured = isBound(group.min) && isBound(group.max) && read(group.min) <= read(group.max) &&
                            (!group.base || isBound(*group.base)) &&
                            (!group.budget || isWholeUpTo(*group.budget, model::kLargestDotBudget));
    if (!configured) return {};
    return {.configured = true,
            .min = read(group.min),
            .max = read(group.max),
            .budget = group.budget.transform([&](const ruleset::ValueRef& ref) { return read(ref); })};
  }

  void start(const model::DotGroup& group, const model::Target& target) {
    double rating = read(*group.base);
    if (target.kind == model::Target::Kind::Ability) {
      rating += outcome_.scores[*outcome_.rules().abilities.find(target.id)].increase;
    }
    writer_.setRating(target, writer_.wasSet(target.key) ? std::max(rating, writer_.rating(target)) : rating, true);
  }

  void addFreeDots() {
    for (const bool floorsFirst : {true, false}) {
      for (const Taken& taken : outcome_.taken) {
        if (!taken.entry->grants) continue;
        for (const auto& [target, add, atLeast] : taken.entry->grants->ratings) {
          const double rating = writer_.rating(target);
          if (floorsFirst && atLeast) writer_.setRating(target, std::max<double>(rating, *atLeast));
          if (!floorsFirst) writer_.setRating(target, rating + add);
        }
      }
    }
  }

  void takePriority(Index step, Index at, const Allocation& answers) {
    const auto& body = *outcome_.builder().steps[step].as<model::AllocateStep>();
    std::vector<GroupState>& states = outcome_.steps[step].groups;
    const int* const priority = lookUp(answers.priorities, body.groups[at].id);
    if (priority == nullptr || std::cmp_greater_equal(*priority, body.priorities.size()) ||
        std::ranges::contains(states, std::optional{*priority}, &GroupState::priority)) {
      return;
    }
    states[at].priority = *priority;
    states[at].budget = body.priorities[static_cast<std::size_t>(*priority)];
  }

  [[nodiscard]] double dotsInRows(const model::DotGroup& group) const {
    double dots = 0;
    for (const auto& [list, column] : group.rows) {
      for (Index row = 0; row < outcome_.sheet.rowCount(list); ++row) {
        dots += std::max(0.0, numberIn(outcome_.sheet.cell(list, row, column)));
      }
    }
    return dots;
  }

  void addBoughtDots(const model::DotGroup& group, GroupState& state, const Allocation& answers) {
    state.spent = dotsInRows(group);
    for (const model::Target& target : group.targets) {
      if (group.base && state.configured && firstGroups_[target.key] != &group) {
        writer_.setRating(target, std::max(writer_.rating(target), read(*group.base)));
      }
      DotState dots{.start = writer_.rating(target), .bought = storedAt(answers.bought, target.key)};
      dots.pastMax = state.configured && dots.bought > 0 && dots.start + dots.bought > state.max;
      if (!dots.pastMax) state.spent += dots.bought;
      state.targets.push_back(dots);
    }
    const bool counts = state.configured && state.left() >= 0;
    for (std::size_t at = 0; at < group.targets.size(); ++at) {
      DotState& dots = state.targets[at];
      dots.rating = dots.start + (counts && !dots.pastMax ? dots.bought : 0);
      writer_.setRating(group.targets[at], dots.rating);
    }
  }

  Outcome& outcome_;
  SheetWriter& writer_;
  Configuration configuration_;
  ById<const model::DotGroup*> firstGroups_;  // By target key.
};

}  // namespace

void writeDots(Outcome& outcome, SheetWriter& writer) { DotWriter(outcome, writer).run(); }

Objection objectionToDots(const model::DotGroup& group, const GroupState& state, std::size_t target, int count) {
  const DotState& dots = state.targets[target];
  if (count < 0) return remark::kAtBottom(dots.start);
  if (count <= dots.bought) return std::nullopt;
  if (!state.configured) return remark::kNotConfigured;
  if (!state.budget) return remark::kNeedsPriority(group.label);
  if (dots.start + count > state.max) return remark::kAtTop(state.max);
  const int price = count - dots.bought;
  return price > state.left() ? Objection(remark::kTooFewPoints(price, state.left())) : std::nullopt;
}

}  // namespace bombowa::engine::builder
