#include "views/builder_steps.h"

#include <algorithm>

#include "builder/badges.h"
#include "builder/dots.h"
#include "builder/grants.h"
#include "builder/marks.h"
#include "builder/messages.h"
#include "builder/picks.h"
#include "builder/rows.h"
#include "builder/scores.h"
#include "builder/starting_values.h"
#include "builder/values.h"
#include "checks/request.h"
#include "sheet/display.h"
#include "sheet/indexed_build.h"

namespace bombowa::view {
namespace {

namespace built = engine::builder;
namespace model = ruleset::builder;
using ruleset::Index;
using Body = BuilderStepBody;

/// Writes dice such as "4d6k3+2", where "k3" keeps the three highest.
std::string creationDiceText(const model::CreationDice& dice) {
  std::string written = engine::diceText(dice.count, dice.sides);
  if (dice.keep < dice.count) written += "k" + std::to_string(dice.keep);
  if (dice.add != 0) written += engine::withSign(dice.add);
  if (dice.multiplier == 1) return written;
  return (dice.add != 0 ? "(" + written + ")" : written) + "×" + std::to_string(dice.multiplier);
}

class StepViewer {
 public:
  StepViewer(const built::Outcome& outcome, Index at)
      : outcome_(outcome),
        rules_(outcome.rules()),
        at_(at),
        step_(outcome.builder().steps[at]),
        state_(outcome.steps[at]) {}

  Body operator()(const model::NotSimulated& /*step*/) const {
    return {Body::NotSimulated{std::string(step_.kindName)}};
  }

  Body operator()(const model::CatalogStep& step) const {
    const built::PicksState& state = state_.picks;
    const auto& entries = rules_.catalogs[step.catalog].entries;
    const auto isListed = [&](Index at) {
      const bool isAstray = state.withheld[at] && *state.withheld[at] == engine::builder::remark::kOutsideParent;
      return std::ranges::contains(state.picks, at, &built::Pick::entry) ||
             (built::belongsAt(step, entries[at]) && !entries[at].hidden && !isAstray);
    };
    const auto entryOf = [&](Index at) {
      const ruleset::CatalogEntry& entry = entries[at];
      const auto pick = std::ranges::find(state.picks, at, &built::Pick::entry);
      const bool picked = pick != state.picks.end();
      return BuilderEntry{.named = namesOf(entry),
                          .summary = entry.summary,
                          .gives = built::giftsOf(rules_, entry),
                          .group = unlessEmpty(entry.exclusive),
                          .price = step_.pool ? built::priceOf(step, entry) : std::nullopt,
                          .picked = picked,
                          .refusal = objectionOf(picked ? pick->dropped : built::objectionToPick(outcome_, at_, at))};
    };
    return {Body::Catalog{.wanted = state.wanted,
                          .allowed = state.allowed,
                          .takesAll = step.takesAll,
                          .entries = eachWhere(entries.size(), isListed, entryOf)}};
  }

  Body operator()(const model::FieldsStep& step) const {
    Body::Fields view;
    for (const model::FieldsStep::Question& question : step.questions) {
      if (!built::isShown(outcome_, question)) continue;
      const double ceiling = built::ceilingOf(outcome_, step, question);
      view.fields.push_back({.rules = valueRulesOf(outcome_.sheet, rules_.fields[question.field], ceiling),
                             .value = outcome_.sheet.field(question.field),
                             .optional = question.optional});
    }
    return {std::move(view)};
  }

  Body operator()(const model::AbilitiesStep& step) const {
    Body::Abilities view{.methods = step.methods,
                         .method = built::methodAt(step, outcome_.answers),
                         .values = {std::from_range, built::valuesToAssign(step, outcome_.answers)},
                         .scores = eachIndex(step.abilities.size(), [&](Index place) { return scoreOf(step, place); })};
    if (view.method == model::Method::PointBuy) view.points = {step.budget, built::pointsLeft(outcome_, step)};
    return {std::move(view)};
  }

  Body operator()(const model::AllocateStep& step) const {
    const built::Allocation answers = built::storedAt(outcome_.answers.allocations, step_.id);
    const auto groupOf = [&](Index at) {
      const model::DotGroup& group = step.groups[at];
      const built::GroupState& state = state_.groups[at];
      const auto ratingOf = [&](Index place) {
        const model::Target& target = group.targets[place];
        const built::DotState& dots = state.targets[place];
        return BuilderRating{.named = {target.key, target.label},
                             .start = dots.start,
                             .rating = dots.rating,
                             .bought = static_cast<double>(dots.bought),
                             .tier = built::tierLabelOf(rules_, target, dots.rating),
                             .note = built::storedAt(answers.notes, target.key),
                             .raise = objectionOf(built::objectionToDots(group, state, place, dots.bought + 1)),
                             .lower = objectionOf(built::objectionToDots(group, state, place, dots.bought - 1)),
                             .changedByHand = built::changedByHand(outcome_, target).has_value()};
      };
      return BuilderGroup(namesOf(group), state.priority, state.budget, state.left(), state.min, state.max,
                          eachIndex(group.targets.size(), ratingOf));
    };
    return {Body::Allocate{.priorities = step.priorities,
                           .annotations = step.annotated,
                           .groups = eachIndex(step.groups.size(), groupOf)}};
  }

  Body operator()(const model::SpendStep& step) const {
    const auto offerOf = [&](Index at) {
      const model::Offer& offer = step.offers[at];
      const built::OfferState& state = state_.offers[at];
      BuilderOffer view{.named = namesOf(offer),
                        .target = offer.target.key,
                        .rating = state.rating,
                        .tier = built::tierLabelOf(rules_, offer.target, state.rating),
                        .purchases = state.purchases,
                        .paid = state.paid,
                        .raise = purchaseOf(at, true),
                        .lower = purchaseOf(at, false),
                        .changedByHand = built::changedByHand(outcome_, offer.target).has_value()};
      if (offer.form == model::Offer::Form::Exchange) view.trade = {offer.source.label, offer.units};
      return view;
    };
    return {Body::Spend{eachIndex(step.offers.size(), offerOf)}};
  }

  Body operator()(const model::RowsStep& step) const {
    const auto& columns = rules_.lists[step.list].columns;
    Body::Rows view{
        .wanted = state_.rows.wanted, .allowed = step.max, .add = newRowOf(step, built::newRow(rules_, step))};
    view.columns = each(step.columns, [&](Index at) {
      return Body::Rows::Column{.rules = valueRulesOf(outcome_.sheet, columns[at], columns[at].max),
                                .required = std::ranges::contains(step.required, at),
                                .computed = !columns[at].sum.empty()};
    });
    view.rows = eachIndex(state_.rows.prices.size(), [&](Index row) {
      const auto cellOf = [&](Index at) {
        const Scalar* const cell = engine::cellOrDefault(columns[at], outcome_.sheet.cell(step.list, row, at));
        return cell != nullptr ? std::optional{*cell} : std::nullopt;
      };
      return Body::Rows::Row{each(step.columns, cellOf), state_.rows.prices[row]};
    });
    if (!step.from) return {std::move(view)};
    for (const ruleset::CatalogEntry& entry : rules_.catalogs[*step.from].entries) {
      if (const auto row = built::copyOf(rules_, step, entry))
        view.copies.push_back({namesOf(entry), newRowOf(step, *row), entry.summary});
    }
    return {std::move(view)};
  }

  Body operator()(const model::ChoicesStep& /*step*/) const { return {Body::Choices{}}; }
  Body operator()(const model::TrainedStep& /*step*/) const { return {Body::Trained{}}; }

  Body operator()(const model::MarkStep& step) const {
    const built::MarksState& state = state_.marks;
    const auto offeredOf = [&](const built::MarksState::Offered& row) {
      const bool marked = std::ranges::contains(state.marked, row.mark);
      return Body::Mark::Offered{
          .named = {row.mark, row.label},
          .marked = marked,
          .refusal = marked ? std::nullopt : objectionOf(built::objectionToMark(state, row.mark))};
    };
    return {Body::Mark{.column = rules_.lists[step.list].columns[step.column].label,
                       .allowed = state.allowed,
                       .offered = each(state.offered, offeredOf)}};
  }

  Body operator()(const model::RollStep& step) const {
    const auto rollOf = [&](const model::CreationRoll& roll) {
      BuilderRoll view{.named = namesOf(roll),
                       .target = roll.target.label,
                       .dice = creationDiceText(roll.dice),
                       .refusal = objectionOf(built::objectionToRoll(outcome_, at_, roll))};
      if (const built::MadeRoll* const made = built::madeRollOf(outcome_, at_, roll)) {
        view.made = BuilderRoll::Made{made->sets, made->total, made->written, made->gained};
      }
      return view;
    };
    return {Body::Roll{each(step.rolls, rollOf)}};
  }

  Body operator()(const model::InitializeStep& step) const {
    const auto writeOf = [&](Index place) {
      const Index at = step.writes[place].field;
      const auto textOf = [&](const Scalar& value) { return engine::valueText(rules_.fields[at], value); };
      return Body::Initialize::Write{.named = namesOf(rules_.fields[at]),
                                     .now = textOf(outcome_.sheet.field(at)),
                                     .value = state_.startingValues[place].transform(textOf)};
    };
    return {Body::Initialize{.confirmed = outcome_.answers.initialized.contains(step_.id),
                             .writes = eachIndex(step.writes.size(), writeOf)}};
  }

  Body operator()(const model::GearStep& step) const {
    Body::StartingGear view;
    for (const model::ListedKit& kit : step.kits) {
      const bool fits = !kit.fits || outcome_.sheet.readWithoutLive(*kit.fits) >= kit.fitsFrom;
      if (step.strict && !fits) continue;
      view.kits.push_back({.named = namesOf(kit),
                           .summary = kit.summary,
                           .group = unlessEmpty(kit.group),
                           .fits = fits,
                           .lines = kit.lines,
                           .choices = each(kit.choices, [&](const auto& choice) { return kitChoiceOf(choice); })});
    }
    return {std::move(view)};
  }

 private:
  [[nodiscard]] BuilderKit::Choice kitChoiceOf(const model::ListedKit::Choice& choice) const {
    BuilderKit::Choice view{.label = choice.label};
    for (const model::ListedKit::Option& option : choice.options) {
      if (outcome_.holds(option.offeredWhen)) view.options.push_back({option.label, option.lines});
    }
    return view;
  }

  [[nodiscard]] BuilderScore scoreOf(const model::AbilitiesStep& step, std::size_t place) const {
    const Index at = step.abilities[place];
    const built::Score& score = outcome_.scores[at];
    const auto [min, max] = built::rangeOf(outcome_, step, at);
    const double base = score.base.value_or(built::heldTo(score.total - score.increase, min, max));
    const bool rollsOwn = built::methodAt(step, outcome_.answers) == model::Method::Rolls;
    return {.named = namesOf(rules_.abilities[at]),
            .base = score.base,
            .increase = score.increase,
            .total = score.total,
            .min = min,
            .max = max,
            .raise = objectionOf(built::objectionToScore(outcome_, step, at, base + 1)),
            .lower = objectionOf(built::objectionToScore(outcome_, step, at, base - 1)),
            .assigned = built::assignedTo(outcome_, step, place),
            .faces = rollsOwn ? built::storedAt(outcome_.answers.rolledBy, rules_.abilities[at].id).faces
                              : std::vector<double>()};
  }

  [[nodiscard]] std::optional<BuilderPurchase> purchaseOf(Index offer, bool upwards) const {
    const auto& next = upwards ? state_.offers[offer].up : state_.offers[offer].down;
    if (!next) return std::nullopt;
    BuilderPurchase view = *next ? BuilderPurchase{.to = (*next)->to, .price = (*next)->paid} : BuilderPurchase{};
    if (const auto paid = built::nextPurchase(outcome_, at_, offer, upwards); !paid)
      view.refusal = remarkOf(paid.error());
    return view;
  }

  [[nodiscard]] BuilderNewRow newRowOf(const model::RowsStep& step, const engine::Row& row) const {
    return {built::priceOf(outcome_, step, row), objectionOf(built::objectionToRow(outcome_, at_, row))};
  }

  const built::Outcome& outcome_;
  const ruleset::Sheet& rules_;
  Index at_;
  const model::Step& step_;
  const built::StepState& state_;
};

}  // namespace

BuilderRemark remarkOf(const built::Remark& remark) { return {std::string(remark.code()), remark}; }

BuilderStepBody stepBodyOf(const built::Outcome& outcome, Index step) {
  return std::visit(StepViewer(outcome, step), outcome.builder().steps[step].body);
}

}  // namespace bombowa::view
