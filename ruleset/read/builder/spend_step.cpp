#include <algorithm>

#include "check/messages.h"
#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

/// Reads one offer. Each group of rules runs only if the earlier ones passed, since they all depend on the same few
/// keys.
class OfferReader {
 public:
  OfferReader(Reading& reading, StepNotes& notes, Offer& offer, const Node& node)
      : reading_(reading), context_(reading.context), notes_(notes), offer_(offer), node_(node) {}

  void read(const Node& step) {
    const std::optional<Target> target = readMovedTarget(reading_, node_["target"], step);
    if (target) notes_.changed.add(reading_.sheet, *target);
    offer_.target = target.value_or(Target{.min = -kLargestPoolBudget, .max = kLargestPoolBudget, .whole = false});
    offer_.min = node_["min"].number();
    offer_.max = node_["max"].number();
    offer_.baseline = node_["baseline"].maybeNumber();
    offer_.tags = stringsOf(node_["tags"]);
    offer_.when = reading_.orderedRef(node_["when"], notes_.counts);
    offer_.minFrom = reading_.orderedRef(node_["minFrom"], notes_.counts);
    offer_.maxFrom = reading_.orderedRef(node_["maxFrom"], notes_.counts);
    offer_.form = form();

    formHolds_ = keysAgree() && baselineSuitsForm();
    rangeHolds_ = rangeFits();
    if (rangeHolds_) checkBaseline();
    readCosts();
    readAllowedRatings();
    readExchange(node_["exchange"]);
  }

 private:
  [[nodiscard]] bool goes(std::string_view direction) const { return node_["direction"].is(direction); }
  [[nodiscard]] bool owns() const { return node_["effect"].is("ownership"); }
  [[nodiscard]] bool isFlaw() const { return node_["credit"] && !offer_.baseline; }

  [[nodiscard]] Offer::Form form() const {
    if (node_["exchange"]) return Offer::Form::Exchange;
    if (owns()) return Offer::Form::Own;
    if (goes("both")) return Offer::Form::BothWays;
    return goes("decrease") || (offer_.baseline && !goes("increase")) ? Offer::Form::Lower : Offer::Form::Raise;
  }

  /// Reports `key` and returns false if it is present together with `other`, which it conflicts with.
  bool refuseBeside(std::string_view key, std::string_view other) {
    if (other.empty() || !node_[key]) return true;
    context_.refuseKey(problem::kConflictingKey, node_[key], other);
    return false;
  }

  bool keysAgree() {
    for (const std::string_view key : {"credit", "baseline", "direction", "effect", "exchange"}) {
      if (isInDoubt(node_[key])) return false;
    }
    const auto ifSo = [](bool so, std::string_view words) { return so ? words : std::string_view(); };
    const std::string_view both = ifSo(goes("both"), "direction: both");
    const std::string_view decrease = ifSo(goes("decrease"), "direction: decrease");
    const std::string_view exchange = ifSo(node_["exchange"].written(), "exchange");
    const std::string_view ownership = ifSo(owns(), "effect: ownership");
    if (!(both.empty() && decrease.empty()) && !refuseBeside("direction", exchange)) return false;
    for (const std::string_view other : {both, decrease, exchange}) {
      if (owns() && !refuseBeside("effect", other)) return false;
    }
    for (const std::string_view other : {both, ownership, exchange}) {
      if (!refuseBeside("credit", other) || !refuseBeside("allowedRatings", other)) return false;
    }
    return refuseBeside("allowedRatings", ifSo(offer_.baseline.has_value(), "baseline"));
  }

  bool baselineSuitsForm() {
    const Node baseline = node_["baseline"];
    if (goes("decrease") && !baseline) {
      context_.report(problem::kMustHaveKey("baseline", "direction: decrease"), node_["direction"].spotIn(node_));
      return false;
    }
    if (!baseline || goes("both") || goes("increase") || owns() || node_["credit"]) return true;
    context_.report(
        problem::kNeedsKey("baseline", "credit | direction: both | direction: increase | effect: ownership"),
        baseline.spotIn(node_));
    return false;
  }

  bool isRating(const Node& number, const Node& owner) {
    return requireStorable(context_, number, offer_.target, owner) &&
           requireWholeFor(context_, number, offer_.target, owner);
  }

  bool rangeFits() {
    const bool minFits = node_["min"] && isRating(node_["min"], node_);
    const bool maxFits = node_["max"] && isRating(node_["max"], node_);
    return minFits && maxFits && requireOrdered(context_, node_["min"], node_["max"], node_);
  }

  bool isInRange(const Node& number) {
    return context_.requireAtLeast(number, offer_.min, "min") && context_.requireAtMost(number, offer_.max, "max");
  }

  void checkBaseline() {
    const Node baseline = node_["baseline"];
    if (isInRange(baseline) && formHolds_ && offer_.form == Offer::Form::Lower && offer_.baseline != offer_.max) {
      context_.report(problem::kBaselineNotMax(baseline.json(), offer_.max), baseline.spotIn(node_));
    }
  }

  void readCosts() {
    const Node cost = node_["cost"];
    if (node_["exchange"] && (cost || node_["overrides"])) {
      context_.report(problem::kConflictingKey("exchange", cost ? "cost" : "overrides"), cost);
      return;
    }
    if (cost.absent() && node_["exchange"].absent()) context_.report(problem::kNoneOf("cost, exchange"), cost);
    offer_.cost = readCost(cost);
    for (const Node other : node_["overrides"]) {
      const std::optional<ValueRef> when = reading_.orderedRef(other["when"], notes_.counts);
      offer_.overrides.push_back({.when = when.value_or(ValueRef()), .cost = readCost(other["cost"])});
    }
  }

  /// A wrong or missing `credit` flips the sign of every price, so only the first wrong sign is reported.
  void requireSign(const Node& number, double margin) {
    if (!formHolds_ || (isFlaw() ? margin < 0 : margin > 0)) return;
    context_.report(isFlaw() ? problem::kFlawMustEarn : problem::kPriceMustCost, number.spotIn(node_));
    formHolds_ = false;
  }

  Cost readCost(const Node& node) {
    if (const Node flat = node["flat"]) {
      requireSign(flat, flat.number());
      return {.kind = Cost::Kind::Flat, .rate = flat.number()};
    }
    if (const Node perRank = node["perRank"]) {
      requireSign(perRank, perRank.number());
      if (rangeHolds_ && offer_.min < 0) {
        context_.report(problem::kConflictingKey("perRank", "min < 0"), node_["min"].spotIn(node_));
      }
      return {.kind = Cost::Kind::PerRank, .rate = perRank.number()};
    }
    return node["table"] ? readTable(node["table"]) : Cost();
  }

  Cost readTable(const Node& rows) {
    Cost cost{.kind = Cost::Kind::Table};
    for (const Node row : rows) {
      const Node rating = row.at(0);
      const Node price = row.at(1);
      if (!rating || !price || !isRating(rating, node_)) return {};
      if (!cost.table.empty() && rating.number() <= cost.table.back().threshold) {
        context_.report(problem::kNotRising(rating.json(), cost.table.back().threshold), rating.spotIn(node_));
        return {};
      }
      if (!cost.table.empty()) requireSign(price, price.number() - cost.table.back().value);
      cost.table.push_back({.threshold = rating.number(), .value = price.number()});
    }
    if (rangeHolds_ && !(isPriced(cost, node_["min"], node_) && isPriced(cost, node_["max"], node_))) return {};
    return cost;
  }

  bool isPriced(const Cost& cost, const Node& rating, const Node& owner) {
    if (cost.kind != Cost::Kind::Table) return true;
    if (std::ranges::contains(cost.table, rating.number(), &ruleset::Step::threshold)) return true;
    context_.report(problem::kRatingNotPriced(rating.json()), rating.spotIn(owner));
    return false;
  }

  void readAllowedRatings() {
    const Node ratings = node_["allowedRatings"];
    if (!rangeHolds_ || !ratings.accepted()) return;
    context_.reportRepeats(problem::kRepeated, ratings);
    for (const Node rating : ratings) {
      if (rating && isInRange(rating) && isRating(rating, rating) && isPriced(offer_.cost, rating, rating)) {
        offer_.allowedRatings.push_back(rating.number());
      }
    }
    std::ranges::sort(offer_.allowedRatings);
  }

  void readExchange(const Node& node) {
    const std::optional<Target> source = readTarget(reading_, node["from"]);
    if (!source) return;
    if (source->key == offer_.target.key) {
      context_.report(problem::kSelfReference("from", quoted(source->id)), node["from"]);
      return;
    }
    requireStorable(context_, node["floor"], *source, node["floor"]);
    notes_.changed.add(reading_.sheet, *source);
    offer_.source = *source;
    offer_.units = node["units"].integer(1);
    offer_.gain = node["gain"].integer();
    offer_.floor = node["floor"].number();
  }

  Reading& reading_;
  Context& context_;
  StepNotes& notes_;
  Offer& offer_;
  Node node_;
  bool formHolds_ = false, rangeHolds_ = false;
};

}  // namespace

void readSpendStep(Reading& reading, Index at, const Node& node) {
  Step& step = reading.builder.steps[at];
  step.pool = reading.pool(node["pool"]);
  Declared<Offer>& offers = step.body.emplace<SpendStep>().offers;
  reading.context.declare(offers, node["offers"]);
  forEachDeclared(offers, node["offers"], [&](Offer& offer, const Node& element) {
    OfferReader(reading, reading.steps[at], offer, element).read(node);
  });
}

}  // namespace bombowa::ruleset::builder
