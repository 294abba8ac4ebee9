#pragma once

#include <expected>
#include <set>
#include <string>

#include "builder/outcome.h"
#include "builder/values.h"

// One offer of a spend step: where a purchase takes its rating, and at what price.
namespace bombowa::engine::builder {

/// The ratings as the offers so far have left them.
struct Ratings {
  ById<double> byKey;
  std::set<std::string> tradedUp, tradedDown;
};

/// An offer under the conditions that the sheet before any purchase sets.
class OfferInForce {
 public:
  OfferInForce(const model::Offer& offer, const Sheet& sheet, const Configuration& configuration);

  /// The first purchase starts from this.
  [[nodiscard]] double start(const Ratings& ratings) const;
  /// Why nothing can be bought, given the rating that the offer finds.
  [[nodiscard]] Objection whyClosed(double start) const;
  [[nodiscard]] std::expected<Purchase, Remark> next(double from, bool upwards, const Ratings& ratings) const;
  void apply(const Purchase& purchase, Ratings& ratings) const;

 private:
  [[nodiscard]] std::optional<double> ratingAfter(double from, bool upwards) const;
  [[nodiscard]] std::optional<double> price(double from, double to) const;
  [[nodiscard]] Objection objectionToTrade(const Ratings& ratings) const;

  const model::Offer* offer_;
  const model::Cost* cost_;
  double low_, high_;
  Objection closed_;
};

/// Sums of prices may be off by this much.
inline constexpr double kPriceTolerance = 1e-8;

/// Without the last digits that adding fractions leaves.
[[nodiscard]] double tidied(double points);

}  // namespace bombowa::engine::builder
