#include "builder/pools.h"

#include <algorithm>
#include <cmath>

#include "builder/messages.h"
#include "builder/offers.h"
#include "builder/picks.h"
#include "builder/rows.h"

namespace bombowa::engine::builder {
namespace {

/// An offer together with the player's purchases of it.
struct Stall {
  Index step = 0, at = 0, pool = 0;
  const model::Offer* offer = nullptr;
  OfferInForce inForce;
  std::vector<Purchase> lines;

  [[nodiscard]] bool moves(const std::string& key) const {
    return !key.empty() && (offer->target.key == key || offer->source.key == key);
  }
  [[nodiscard]] bool sharesRatingWith(const Stall& other) const {
    return moves(other.offer->target.key) || moves(other.offer->source.key);
  }
};

std::vector<Stall> stallsOf(const Outcome& outcome) {
  const Sheet& sheet = *outcome.beforePurchases;
  const Configuration configuration(sheet);
  std::vector<Stall> stalls;
  for (Index step = 0; step < outcome.steps.size(); ++step) {
    const model::Step& rules = outcome.builder().steps[step];
    const auto* const spend = rules.as<model::SpendStep>();
    if (spend == nullptr || !rules.pool) continue;
    const auto ledgers = storedAt(outcome.answers.spending, rules.id);
    for (Index at = 0; at < spend->offers.size(); ++at) {
      const model::Offer& offer = spend->offers[at];
      stalls.push_back({step, at, *rules.pool, &offer, {offer, sheet, configuration}, storedAt(ledgers, offer.id)});
    }
  }
  return stalls;
}

/// Repeats the stored purchases under the current rules, stopping at the first one that cannot be made.
std::vector<Purchase> replay(const Stall& stall, Ratings& ratings) {
  using Form = model::Offer::Form;
  std::vector<Purchase> made;
  double rating = stall.inForce.start(ratings);
  if (stall.lines.empty() || stall.inForce.whyClosed(rating)) return made;
  const Purchase& first = stall.lines.front();
  const bool upwards = stall.offer->form == Form::BothWays ? first.to > first.from : stall.offer->form != Form::Lower;
  while (made.size() < stall.lines.size()) {
    const auto purchase = stall.inForce.next(rating, upwards, ratings);
    if (!purchase) break;
    stall.inForce.apply(*purchase, ratings);
    made.push_back(*purchase);
    rating = purchase->to;
  }
  return made;
}

bool isSameLine(const Purchase& left, const Purchase& right) {
  const auto near = [](double one, double other) { return std::abs(one - other) <= kPriceTolerance; };
  return near(left.from, right.from) && near(left.to, right.to) && near(left.paid, right.paid);
}

void pay(const model::PointPool& pool, PoolState& state, double price, std::span<const std::string> tags = {}) {
  state.spent = tidied(state.spent + price);
  if (price >= 0) return;
  state.credit -= price;
  for (std::size_t at = 0; at < pool.caps.size(); ++at) {
    if (std::ranges::contains(tags, pool.caps[at].tag)) state.cappedCredit[at] -= price;
  }
}

Objection excessCredit(const model::PointPool& pool, const PoolState& state) {
  if (state.credit > pool.creditLimit + kPriceTolerance) {
    return remark::kPastCreditLimit(pool.label, pool.creditLimit);
  }
  for (std::size_t at = 0; at < pool.caps.size(); ++at) {
    const auto& [tag, most] = pool.caps[at];
    if (state.cappedCredit[at] > most + kPriceTolerance) return remark::kPastCreditCap(tag, most);
  }
  return std::nullopt;
}

class Accountant {
 public:
  explicit Accountant(Outcome& outcome)
      : outcome_(outcome), pools_(outcome.builder().pools), stalls_(stallsOf(outcome)) {}

  void run(SheetWriter& writer) {
    openPools();
    payForPicksAndRows();
    for (const Stall& stall : stalls_) {
      for (const model::Target* target : {&stall.offer->target, &stall.offer->source}) {
        if (!target->key.empty()) outcome_.unbought.try_emplace(target->key, writer.rating(*target));
      }
      if (!stall.lines.empty()) holders_.push_back(&stall);
    }
    audit();
    spreadTrouble();
    Ratings ratings{.byKey = outcome_.unbought};
    // An exchange forbids the opposite exchange at any step, so collect them all before offering any.
    for (const Stall* stall : holders_) {
      if (stall->offer->form != model::Offer::Form::Exchange || !outcome_.pools[stall->pool].valid()) continue;
      ratings.tradedUp.insert(stall->offer->target.key);
      ratings.tradedDown.insert(stall->offer->source.key);
    }
    for (const Stall& stall : stalls_) takeEffect(stall, ratings);
    for (const Stall* stall : holders_) {
      for (const model::Target* target : {&stall->offer->target, &stall->offer->source}) {
        if (!target->key.empty()) writer.setRating(*target, ratings.byKey[target->key]);
      }
    }
  }

 private:
  void openPools() {
    const Sheet& sheet = *outcome_.beforePurchases;
    const Configuration configuration(sheet);
    for (Index at = 0; at < pools_.size(); ++at) {
      const ruleset::ValueRef* budget = &pools_[at].budget;
      if (outcome_.profile) {
        for (const auto& [pool, value] : outcome_.builder().profiles[*outcome_.profile].budgets) {
          if (pool == at) budget = &value;
        }
      }
      PoolState& state = outcome_.pools.emplace_back(PoolState{.budget = sheet.readWithoutLive(*budget)});
      state.cappedCredit.resize(pools_[at].caps.size());
      if (configuration.covers(*budget) && isWithin(state.budget, 0, model::kLargestPoolBudget)) continue;
      state.budget = 0;
      state.troubles.push_back(remark::kUnconfigured(pools_[at].label));
    }
  }

  void payForPicksAndRows() {
    outcome_.forEachVisible<model::CatalogStep>([&](Index at, const model::CatalogStep& step) {
      const std::optional<Index> pool = outcome_.builder().steps[at].pool;
      if (!pool) return;
      for (const Index pick : outcome_.steps[at].picks.counting) {
        const ruleset::CatalogEntry& entry = outcome_.rules().catalogs[step.catalog].entries[pick];
        const std::optional<double> price = priceOf(step, entry);
        pay(pools_[*pool], outcome_.pools[*pool], price.value_or(0));
        if (!price) outcome_.pools[*pool].troubles.push_back(remark::kPickUnpriced(entry.label));
      }
    });
    outcome_.forEachVisible<model::RowsStep>([&](Index at, const model::RowsStep&) {
      const std::optional<Index> pool = outcome_.builder().steps[at].pool;
      if (!pool) return;
      for (const std::optional<double>& price : outcome_.steps[at].rows.prices) {
        pay(pools_[*pool], outcome_.pools[*pool], price.value_or(0));
      }
    });
  }

  void audit() {
    Ratings ratings{.byKey = outcome_.unbought};
    for (const Stall& stall : stalls_) {
      OfferState& state = outcome_.steps[stall.step].offers.emplace_back(OfferState{.purchases = stall.lines.size()});
      if (stall.lines.empty()) continue;
      for (const Purchase& line : stall.lines) {
        state.paid = tidied(state.paid + line.paid);
        pay(pools_[stall.pool], outcome_.pools[stall.pool], line.paid, stall.offer->tags);
      }
      state.stale =
          !outcome_.steps[stall.step].visible || !std::ranges::equal(replay(stall, ratings), stall.lines, isSameLine);
      if (state.stale) outcome_.pools[stall.pool].troubles.push_back(remark::kPurchaseStale(stall.offer->label));
    }
    for (Index at = 0; at < pools_.size(); ++at) {
      PoolState& state = outcome_.pools[at];
      if (state.left() < -kPriceTolerance) {
        state.troubles.push_back(remark::kOverspent(pools_[at].label, tidied(-state.left())));
      }
      if (const Objection excess = excessCredit(pools_[at], state)) state.troubles.push_back(*excess);
    }
  }

  /// Returns an invalid pool that has purchases on one of this offer's ratings, if there is one.
  [[nodiscard]] std::optional<Index> troubleFor(const Stall& stall) const {
    for (const Stall* other : holders_) {
      if (!outcome_.pools[other->pool].valid() && other->sharesRatingWith(stall)) return other->pool;
    }
    return std::nullopt;
  }

  void spreadTrouble() {
    for (bool spread = true; spread;) {
      spread = false;
      for (const Stall* stall : holders_) {
        const std::optional<Index> source = outcome_.pools[stall->pool].valid() ? troubleFor(*stall) : std::nullopt;
        if (!source) continue;
        outcome_.pools[stall->pool].troubles.push_back(remark::kSharesRating(pools_[*source].label));
        spread = true;
      }
    }
  }

  /// Returns why a purchase of this offer would conflict with purchases made elsewhere, if it would.
  [[nodiscard]] Objection conflictOf(const Stall& stall) const {
    if (const std::optional<Index> pool = troubleFor(stall)) return remark::kPoolInvalid(pools_[*pool].label);
    if (stall.lines.size() >= kMostPurchases) return remark::kFull(kMostPurchases);
    for (const Stall* later : holders_) {
      if (later <= &stall || later->offer->form == model::Offer::Form::Own) continue;
      if (stall.moves(later->offer->target.key)) {
        return remark::kBuiltOn(outcome_.builder().steps[later->step].label);
      }
    }
    return std::nullopt;
  }

  void takeEffect(const Stall& stall, Ratings& ratings) {
    using Form = model::Offer::Form;
    OfferState& state = outcome_.steps[stall.step].offers[stall.at];
    state.rating = stall.inForce.start(ratings);
    const Objection closed = stall.inForce.whyClosed(state.rating);
    if (outcome_.pools[stall.pool].valid() && !stall.lines.empty()) {
      for (const Purchase& line : stall.lines) stall.inForce.apply(line, ratings);
      state.rating = stall.lines.back().to;
    }
    const Objection conflict = conflictOf(stall);
    const auto next = [&](bool upwards) -> std::expected<Purchase, Remark> {
      if (closed) return std::unexpected(*closed);
      const auto purchase = stall.inForce.next(state.rating, upwards, ratings);
      return purchase && conflict ? std::unexpected(*conflict) : purchase;
    };
    const Form form = stall.offer->form;
    const bool hasRisen = !stall.lines.empty() && stall.lines.front().to > stall.lines.front().from;
    const bool hasFallen = !stall.lines.empty() && !hasRisen;
    if (form == Form::BothWays ? !hasFallen : form != Form::Lower) state.up = next(true);
    if (form == Form::BothWays ? !hasRisen : form == Form::Lower) state.down = next(false);
  }

  Outcome& outcome_;
  const ruleset::Declared<model::PointPool>& pools_;
  std::vector<Stall> stalls_;
  std::vector<const Stall*> holders_;  // The offers that have purchases.
};

}  // namespace

void writePurchases(Outcome& outcome, SheetWriter& writer) { Accountant(outcome).run(writer); }

Objection objectionToPaying(const Outcome& outcome, Index at, const Payment& payment) {
  const model::PointPool& pool = outcome.builder().pools[at];
  PoolState state = outcome.pools[at];
  if (!state.valid()) return remark::kPoolInvalid(pool.label);
  for (const double price : payment.replaces) {
    state.spent -= price;
    state.credit += std::min(price, 0.0);
  }
  if (payment.price > state.left() + kPriceTolerance) {
    return remark::kUnaffordable(pool.label, payment.price, tidied(state.left()));
  }
  pay(pool, state, payment.price, payment.tags);
  return excessCredit(pool, state);
}

Answers repriced(const Outcome& outcome, Index pool) {
  Answers answers = outcome.answers;
  Ratings ratings{.byKey = outcome.unbought};
  for (const Stall& stall : stallsOf(outcome)) {
    const std::vector<Purchase> lines = replay(stall, ratings);
    if (stall.pool != pool || lines.empty() || lines.size() != stall.lines.size()) continue;
    answers.spending[outcome.builder().steps[stall.step].id][stall.offer->id] = lines;
  }
  return answers;
}

}  // namespace bombowa::engine::builder
