#include "builder/offers.h"

#include <algorithm>
#include <cmath>

#include "builder/messages.h"

namespace bombowa::engine::builder {

using Form = model::Offer::Form;

OfferInForce::OfferInForce(const model::Offer& offer, const Sheet& sheet, const Configuration& configuration)
    : offer_(&offer), cost_(&offer.cost), low_(offer.min), high_(offer.max) {
  bool configured =
      configuration.covers(offer.when) && configuration.covers(offer.minFrom) && configuration.covers(offer.maxFrom);
  for (const auto& [when, cost] : offer.overrides) {
    configured = configured && configuration.covers(when);
    if (cost_ == &offer.cost && sheet.readWithoutLive(when) > 0) cost_ = &cost;
  }
  if (offer.minFrom) low_ = std::max(low_, sheet.readWithoutLive(*offer.minFrom));
  if (offer.maxFrom) high_ = std::min(high_, sheet.readWithoutLive(*offer.maxFrom));
  if (offer.target.whole) low_ = std::ceil(low_);
  const bool offered = !offer.when || sheet.readWithoutLive(*offer.when) > 0;
  if (!offered) {
    closed_ = remark::kUnavailable;
  } else if (!configured) {
    closed_ = remark::kNotConfigured;
  }
}

double OfferInForce::start(const Ratings& ratings) const {
  return offer_->form == Form::Own ? offer_->baseline.value_or(offer_->min)
                                   : storedAt(ratings.byKey, offer_->target.key);
}

Objection OfferInForce::whyClosed(double start) const {
  if (closed_ || offer_->baseline.value_or(start) == start) return closed_;
  return remark::kOffBaseline(*offer_->baseline, start);
}

std::optional<double> OfferInForce::ratingAfter(double from, bool upwards) const {
  if (offer_->form == Form::Exchange) return from + offer_->gain;
  std::vector<double> stops = offer_->allowedRatings;
  if (stops.empty()) {
    for (const ruleset::Step& row : cost_->table) stops.push_back(row.threshold);
  }
  if (stops.empty()) return upwards ? std::max(from + 1, low_) : from - 1;
  if (!upwards) std::ranges::reverse(stops);
  const auto found =
      std::ranges::find_if(stops, [&](double stop) { return upwards ? stop > from && stop >= low_ : stop < from; });
  return found == stops.end() ? std::nullopt : std::optional{*found};
}

std::optional<double> OfferInForce::price(double from, double to) const {
  if (offer_->form == Form::Exchange) return 0;
  if (cost_->kind == model::Cost::Kind::Flat) return cost_->rate * (to - from);
  if (cost_->kind == model::Cost::Kind::PerRank) return cost_->rate * (to * (to + 1) - from * (from + 1)) / 2;
  const auto before = std::ranges::find(cost_->table, from, &ruleset::Step::threshold);
  const auto after = std::ranges::find(cost_->table, to, &ruleset::Step::threshold);
  if (before == cost_->table.end() || after == cost_->table.end()) return std::nullopt;
  return after->value - before->value;
}

Objection OfferInForce::objectionToTrade(const Ratings& ratings) const {
  const model::Target& source = offer_->source;
  if (ratings.tradedUp.contains(source.key)) return remark::kAlreadyTraded(source.label);
  if (ratings.tradedDown.contains(offer_->target.key)) return remark::kAlreadyTraded(offer_->target.label);
  if (storedAt(ratings.byKey, source.key) - offer_->units >= offer_->floor) return std::nullopt;
  return remark::kSourceAtFloor(source.label, offer_->floor);
}

std::expected<Purchase, Remark> OfferInForce::next(double from, bool upwards, const Ratings& ratings) const {
  const std::optional<double> to = ratingAfter(from, upwards);
  if (to ? *to > high_ : upwards) return std::unexpected(remark::kAtTop(to ? high_ : from));
  if (!to || *to < low_) return std::unexpected(remark::kAtBottom(to ? low_ : from));
  if (Objection objection = offer_->form == Form::Exchange ? objectionToTrade(ratings) : std::nullopt) {
    return std::unexpected(*std::move(objection));
  }
  const std::optional<double> paid = price(from, *to);
  if (!paid) return std::unexpected(Remark(remark::kUnpriced));
  return Purchase{.from = from, .to = *to, .paid = tidied(*paid)};
}

void OfferInForce::apply(const Purchase& purchase, Ratings& ratings) const {
  double& rating = ratings.byKey[offer_->target.key];
  rating = offer_->form == Form::Own ? std::max(rating, purchase.to) : purchase.to;
  if (offer_->form != Form::Exchange) return;
  ratings.byKey[offer_->source.key] -= offer_->units;
  ratings.tradedUp.insert(offer_->target.key);
  ratings.tradedDown.insert(offer_->source.key);
}

double tidied(double points) {
  constexpr double kParts = 1e9;
  return points == std::floor(points) ? points : std::round(points * kParts) / kParts;
}

}  // namespace bombowa::engine::builder
