#include <algorithm>

#include "bridge/builder/view.h"
#include "bridge/sheet_view.h"
#include "builder/badges.h"
#include "builder/dots.h"
#include "builder/grants.h"
#include "builder/picks.h"
#include "builder/rows.h"
#include "builder/scores.h"
#include "builder/values.h"
#include "sheet/indexed_build.h"

namespace bombowa::bridge {
namespace {

namespace built = engine::builder;
namespace model = ruleset::builder;
using ruleset::Index;

class StepWriter {
 public:
  StepWriter(json::Writer& out, const built::Outcome& outcome, Index at)
      : out_(out),
        outcome_(outcome),
        rules_(outcome.rules()),
        at_(at),
        step_(outcome.builder().steps[at]),
        state_(outcome.steps[at]) {}

  void operator()(const model::NotSimulated& /*step*/) const { out_.member("declaredKind", step_.kindName); }

  void operator()(const model::CatalogStep& step) const {
    const built::PicksState& state = state_.picks;
    const auto& entries = rules_.catalogs[step.catalog].entries;
    const auto isListed = [&](Index at) {
      const bool isAstray = state.withheld[at] && state.withheld[at]->reason == built::Reason::OutsideParent;
      return std::ranges::contains(state.picks, at, &built::Pick::entry) ||
             (built::belongsAt(step, entries[at]) && !entries[at].hidden && !isAstray);
    };
    out_.member("wanted", state.wanted).member("allowed", state.allowed).member("takesAll", step.takesAll);
    writeEach(out_.key("entries"), entries, isListed, [&](Index at) {
      const ruleset::CatalogEntry& entry = entries[at];
      const auto pick = std::ranges::find(state.picks, at, &built::Pick::entry);
      const bool picked = pick != state.picks.end();
      out_.member("summary", entry.summary).key("gives").array(built::giftsOf(rules_, entry));
      out_.member("group", entry.exclusive.empty() ? std::nullopt : std::optional{entry.exclusive});
      out_.member("price", step_.pool ? built::priceOf(step, entry) : std::nullopt).member("picked", picked);
      writeRemark(out_.key("refusal"), picked ? pick->dropped : built::objectionToPick(outcome_, at_, at));
    });
  }

  void operator()(const model::FieldsStep& step) const {
    out_.key("fields").array(step.questions, [&](const model::FieldsStep::Question& question) {
      if (!built::isShown(outcome_, question)) return;
      const ruleset::Field& field = rules_.fields[question.field];
      writeNames(out_.beginObject(), field).member("optional", question.optional);
      writeValueRules(out_, outcome_.sheet, field, built::ceilingOf(outcome_, step, question));
      engine::writeScalar(out_.key("value"), outcome_.sheet.field(question.field));
      out_.endObject();
    });
  }

  void operator()(const model::AbilitiesStep& step) const {
    const auto nameOf = [](model::Method method) { return model::kMethodNames.at(static_cast<std::size_t>(method)); };
    const std::optional<model::Method> method = built::methodAt(step, outcome_.answers);
    out_.key("methods").array(step.methods, [&](model::Method each) { out_.value(nameOf(each)); });
    out_.member("method", method.transform(nameOf)).key("points");
    if (method == model::Method::PointBuy) {
      out_.object([&] { out_.member("budget", step.budget).member("left", built::pointsLeft(outcome_, step)); });
    } else {
      out_.null();
    }
    out_.key("values").array(built::valuesToAssign(step, outcome_.answers)).key("scores").beginArray();
    for (std::size_t place = 0; place < step.abilities.size(); ++place) out_.object([&] { writeScore(step, place); });
    out_.endArray();
  }

  void operator()(const model::AllocateStep& step) const {
    const built::Allocation answers = built::storedAt(outcome_.answers.allocations, step_.id);
    out_.key("priorities").array(step.priorities).member("annotations", step.annotated);
    writeEach(out_.key("groups"), step.groups, always, [&](Index at) {
      const model::DotGroup& group = step.groups[at];
      const built::GroupState& state = state_.groups[at];
      out_.member("priority", state.priority).member("budget", state.budget).member("left", state.left());
      out_.member("min", state.min).member("max", state.max).key("ratings").beginArray();
      for (std::size_t place = 0; place < group.targets.size(); ++place) {
        const model::Target& target = group.targets[place];
        const built::DotState& dots = state.targets[place];
        out_.beginObject().member("id", target.key).member("label", target.label).member("start", dots.start);
        out_.member("bought", dots.bought).member("note", built::storedAt(answers.notes, target.key));
        writeRating(target, dots.rating);
        writeRemark(out_.key("raise"), built::objectionToDots(group, state, place, dots.bought + 1));
        writeRemark(out_.key("lower"), built::objectionToDots(group, state, place, dots.bought - 1));
        out_.endObject();
      }
      out_.endArray();
    });
  }

  void operator()(const model::SpendStep& step) const {
    writeEach(out_.key("offers"), step.offers, always, [&](Index at) {
      const model::Offer& offer = step.offers[at];
      const built::OfferState& state = state_.offers[at];
      out_.member("target", offer.target.key).member("purchases", state.purchases).member("paid", state.paid);
      writeRating(offer.target, state.rating);
      writePurchase("raise", at, true);
      writePurchase("lower", at, false);
      out_.key("trade");
      if (offer.form == model::Offer::Form::Exchange) {
        out_.object([&] { out_.member("label", offer.source.label).member("units", offer.units); });
      } else {
        out_.null();
      }
    });
  }

  void operator()(const model::RowsStep& step) const {
    const auto& columns = rules_.lists[step.list].columns;
    out_.member("wanted", state_.rows.wanted).member("allowed", step.max);
    out_.key("columns").array(step.columns, [&](Index at) {
      writeNames(out_.beginObject(), columns[at]).member("required", std::ranges::contains(step.required, at));
      writeValueRules(out_.member("computed", !columns[at].sum.empty()), outcome_.sheet, columns[at], columns[at].max);
      out_.endObject();
    });
    out_.key("rows").beginArray();
    for (Index row = 0; row < state_.rows.prices.size(); ++row) {
      out_.beginObject().member("price", state_.rows.prices[row]).key("cells").array(step.columns, [&](Index at) {
        const ruleset::Scalar* const cell = engine::cellOrDefault(columns[at], outcome_.sheet.cell(step.list, row, at));
        cell != nullptr ? engine::writeScalar(out_, *cell) : static_cast<void>(out_.null());
      });
      out_.endObject();
    }
    out_.endArray().key("add").object([&] { writeNewRow(step, built::newRow(rules_, step)); });
    out_.key("copies").beginArray();
    if (step.from) writeCopies(step, rules_.catalogs[*step.from]);
    out_.endArray();
  }

 private:
  static bool always(Index /*at*/) { return true; }

  void writeScore(const model::AbilitiesStep& step, std::size_t place) const {
    const Index at = step.abilities[place];
    const built::Score& score = outcome_.scores[at];
    const auto [min, max] = built::rangeOf(outcome_, step, at);
    const double base = score.base.value_or(built::heldTo(score.total - score.increase, min, max));
    const bool rollsOwn = built::methodAt(step, outcome_.answers) == model::Method::Rolls;
    writeNames(out_, rules_.abilities[at]).member("base", score.base).member("increase", score.increase);
    out_.member("total", score.total).member("min", min).member("max", max);
    writeRemark(out_.key("raise"), built::objectionToScore(outcome_, step, at, base + 1));
    writeRemark(out_.key("lower"), built::objectionToScore(outcome_, step, at, base - 1));
    out_.member("assigned", built::assignedTo(outcome_, step, place)).key("faces");
    out_.array(rollsOwn ? built::storedAt(outcome_.answers.rolledBy, rules_.abilities[at].id).faces
                        : std::vector<double>());
  }

  void writeRating(const model::Target& target, double rating) const {
    out_.member("rating", rating).member("tier", built::tierLabelOf(rules_, target, rating));
    out_.member("changedByHand", built::changedByHand(outcome_, target).has_value());
  }

  void writePurchase(std::string_view key, Index offer, bool upwards) const {
    const auto& next = upwards ? state_.offers[offer].up : state_.offers[offer].down;
    out_.key(key);
    if (!next) {
      out_.null();
      return;
    }
    const auto part = [&](double built::Purchase::* member) {
      return *next ? std::optional{(**next).*member} : std::nullopt;
    };
    const auto paid = built::nextPurchase(outcome_, at_, offer, upwards);
    out_.beginObject().member("to", part(&built::Purchase::to)).member("price", part(&built::Purchase::paid));
    writeRemark(out_.key("refusal"), paid ? std::nullopt : built::Objection(paid.error()));
    out_.endObject();
  }

  void writeNewRow(const model::RowsStep& step, const engine::Row& row) const {
    out_.member("price", built::priceOf(outcome_, step, row));
    writeRemark(out_.key("refusal"), built::objectionToRow(outcome_, at_, row));
  }

  void writeCopies(const model::RowsStep& step, const ruleset::Catalog& catalog) const {
    for (const ruleset::CatalogEntry& entry : catalog.entries) {
      const std::optional<engine::Row> row = built::copyOf(rules_, step, entry);
      if (!row) continue;
      writeNames(out_.beginObject(), entry).member("summary", entry.summary);
      writeNewRow(step, *row);
      out_.endObject();
    }
  }

  json::Writer& out_;
  const built::Outcome& outcome_;
  const ruleset::Sheet& rules_;
  Index at_;
  const model::Step& step_;
  const built::StepState& state_;
};

}  // namespace

void writeStepBody(json::Writer& out, const built::Outcome& outcome, Index at) {
  const model::Step& step = outcome.builder().steps[at];
  out.member("kind", step.as<model::NotSimulated>() != nullptr ? "not-simulated" : step.kindName);
  std::visit(StepWriter(out, outcome, at), step.body);
}

}  // namespace bombowa::bridge
