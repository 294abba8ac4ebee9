#include "builder/settle.h"

#include <algorithm>
#include <map>
#include <set>

#include "builder/badges.h"
#include "builder/choices.h"
#include "builder/dots.h"
#include "builder/entry_choices.h"
#include "builder/grants.h"
#include "builder/marks.h"
#include "builder/migrate_answers.h"
#include "builder/picks.h"
#include "builder/pools.h"
#include "builder/rows.h"
#include "builder/scores.h"
#include "builder/starting_values.h"

namespace bombowa::engine::builder {
namespace {

/// Repeats passes until the sheet stops changing, because grants can unlock steps and offers that grant more. Each pass
/// reads the sheet made by the previous one.
class Settler {
 public:
  Settler(const std::shared_ptr<const ruleset::Sheet>& rules, const StoredSheet& sheet, Answers answers)
      : rules_(rules),
        builder_(*rules->builder),
        sheet_(sheet),
        adopts_(answers.describing || !answers.applied),
        old_(answers.applied.value_or(Applied())),
        answers_(std::move(answers)) {}

  Outcome run() {
    constexpr Index kFewestPasses = 4;
    Outcome last = chosen(Sheet(rules_, sheet_), nullptr);
    for (Index pass = 0; pass < std::max(kFewestPasses, builder_.steps.size() + 1); ++pass) {
      Outcome next = chosen(last.sheet, &last);
      write(next);
      const bool isStable = next.sheet.stored() == last.sheet.stored() && hasSamePicks(next, last);
      last = std::move(next);
      if (isStable) break;
    }
    last.forEachVisible<model::InitializeStep>([&](Index at, const model::InitializeStep& step) {
      const Sheet sheet = step.readsBefore ? madeBy(stepsBefore(last, *step.readsBefore)) : last.sheet;
      last.steps[at].startingValues = startingValuesOf(last, step, sheet);
    });
    countBadges(last);
    return last;
  }

 private:
  static bool hasSamePicks(const Outcome& one, const Outcome& other) {
    return std::ranges::equal(one.taken, other.taken, {}, &Taken::entry, &Taken::entry);
  }

  [[nodiscard]] bool isAllowedByProfile(const Outcome& outcome, Index step) const {
    const auto lists = [&](const model::Profile& profile) { return std::ranges::contains(profile.steps, step); };
    return std::ranges::none_of(builder_.profiles, lists) ||
           (outcome.profile && lists(builder_.profiles[*outcome.profile]));
  }

  /// Works out which steps are visible and which picks count.
  Outcome chosen(const Sheet& sheet, const Outcome* last) const {
    Outcome outcome{.sheet = sheet, .answers = answers_};
    for (Index at = 0; at < builder_.profiles.size() && !outcome.profile; ++at) {
      if (outcome.holds(builder_.profiles[at].when)) outcome.profile = at;
    }
    outcome.steps.resize(builder_.steps.size());
    for (Index at = 0; at < builder_.steps.size(); ++at) {
      outcome.steps[at].visible = outcome.holds(builder_.steps[at].when) && isAllowedByProfile(outcome, at);
    }
    outcome.forEachVisible<model::CatalogStep>([&](Index at, const model::CatalogStep&) {
      std::map<std::string, Sheet> sheets;
      outcome.steps[at].picks = picksAt(outcome, at, [&](const std::string& group) -> const Sheet& {
        if (last == nullptr) return sheet;
        const auto known = sheets.find(group);
        return known != sheets.end() ? known->second : sheets.emplace(group, readBy(*last, at, group)).first->second;
      });
    });
    gatherTaken(outcome);
    return outcome;
  }

  static void gatherTaken(Outcome& outcome) {
    std::set<const ruleset::CatalogEntry*> seen;
    outcome.forEachVisible<model::CatalogStep>([&](Index at, const model::CatalogStep& step) {
      const ruleset::Catalog& catalog = outcome.rules().catalogs[step.catalog];
      for (const Index pick : outcome.steps[at].picks.counting) {
        if (seen.insert(&catalog.entries[pick]).second) outcome.taken.push_back({at, &catalog, &catalog.entries[pick]});
      }
    });
  }

  /// Returns the sheet that the step's conditions read. It leaves out the step's own picks from that group, and the
  /// steps from the one that `reads.before` names onwards.
  [[nodiscard]] Sheet readBy(const Outcome& last, Index at, const std::string& group) const {
    const auto& step = *builder_.steps[at].as<model::CatalogStep>();
    const auto inGroup = [&](Index pick) {
      return !group.empty() && rules_->catalogs[step.catalog].entries[pick].exclusive == group;
    };
    if (!step.readsBefore && std::ranges::none_of(last.steps[at].picks.counting, inGroup)) return last.sheet;
    Outcome partial = stepsBefore(last, step.readsBefore.value_or(builder_.steps.size()));
    std::erase_if(partial.steps[at].picks.counting, inGroup);
    return madeBy(std::move(partial));
  }

  /// Returns the picks and answers of `last` without the steps from `end` onwards.
  [[nodiscard]] Outcome stepsBefore(const Outcome& last, Index end) const {
    Outcome partial{.sheet = last.sheet, .answers = answers_, .profile = last.profile};
    for (Index each = 0; each < builder_.steps.size(); ++each) {
      partial.steps.push_back(
          {.visible = each < end && last.steps[each].visible, .picks = {.counting = last.steps[each].picks.counting}});
      if (each >= end) partial.answers.spending.erase(builder_.steps[each].id);
    }
    return partial;
  }

  [[nodiscard]] Sheet madeBy(Outcome partial) const {
    gatherTaken(partial);
    write(partial);
    return partial.sheet;
  }

  void write(Outcome& outcome) const {
    SheetWriter writer(*rules_, sheet_, old_, adopts_);
    findAbilityChoices(outcome);
    writeScores(outcome, writer);
    train(outcome, writer);
    findEntryChoices(outcome);
    writeFields(outcome, writer);
    writeRows(outcome, writer);
    writeMarks(outcome, writer);
    writeDots(outcome, writer);
    SheetWriter::Result result = writer.result();
    outcome.beforePurchases = evaluated(outcome.sheet, result.sheet);
    outcome.forEachVisible<model::RowsStep>(
        [&](Index at, const model::RowsStep& step) { outcome.steps[at].rows = rowsAt(outcome, step); });
    if (!builder_.pools.empty()) {
      writePurchases(outcome, writer);
      result = writer.result();
    }
    outcome.sheet = evaluated(*outcome.beforePurchases, result.sheet);
    outcome.answers.applied = std::move(result.applied);
  }

  [[nodiscard]] Sheet evaluated(const Sheet& likely, const StoredSheet& stored) const {
    return likely.stored() == stored ? likely : Sheet(rules_, stored);
  }

  const std::shared_ptr<const ruleset::Sheet>& rules_;
  const ruleset::Builder& builder_;
  const StoredSheet& sheet_;
  bool adopts_;
  Applied old_;
  Answers answers_;
};

bool addsNothingTo(const Build& blank, const Build& build, const ruleset::Sheet& rules) {
  const auto isUntrained = [&](const auto& skill) { return rules.tiers.find(skill.second) == 0; };
  return std::ranges::includes(blank.abilities, build.abilities) && std::ranges::includes(blank.fields, build.fields) &&
         std::ranges::all_of(build.skills, isUntrained) && std::ranges::all_of(build.saves, isUntrained) &&
         std::ranges::all_of(build.bonuses, [](const auto& bonus) { return bonus.second == 0; }) &&
         std::ranges::all_of(build.lists, [](const auto& list) { return list.second.empty(); });
}

}  // namespace

Outcome settled(const std::shared_ptr<const ruleset::Sheet>& rules, const StoredSheet& sheet, Answers answers) {
  return Settler(rules, sheet, std::move(answers)).run();
}

Outcome opened(const std::shared_ptr<const ruleset::Sheet>& rules, StoredSheet sheet, const Build& blank) {
  if (std::optional<Answers> stored = takeAnswers(sheet)) {
    return settled(rules, sheet, migratedAnswers(*rules, *std::move(stored), sheet.build));
  }
  if (!addsNothingTo(blank, sheet.build, *rules)) return settled(rules, sheet, {.describing = true});
  Answers answers{.madeByBuilder = true, .applied = Applied()};
  for (const model::Step& step : rules->builder->steps) {
    if (const auto* const abilities = step.as<model::AbilitiesStep>()) answers.method = abilities->firstMethod;
  }
  sheet.build.abilities = blank.abilities;
  sheet.build.fields = blank.fields;
  return settled(rules, sheet, std::move(answers));
}

}  // namespace bombowa::engine::builder
