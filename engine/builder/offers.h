#pragma once

#include <expected>
#include <set>
#include <string>

#include "builder/outcome.h"
#include "builder/values.h"

// Works out what a purchase of one spend-step offer does to its rating, and what it costs.
namespace bombowa::engine::builder {

/// The ratings after the offers processed so far.
struct Ratings {
  ById<double> byKey;
  std::set<std::string> tradedUp, tradedDown;
};

/// An offer with its conditions evaluated on the sheet as it was before any purchase.
class OfferInForce {
 public:
  OfferInForce(const model::Offer& offer, const Sheet& sheet, const Configuration& configuration);

  /// Returns the rating that the first purchase starts from.
  [[nodiscard]] double start(const Ratings& ratings) const;
  /// Returns why nothing can be bought from this starting rating, or nothing if the offer is open.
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

/// The floating-point error allowed when sums of prices are compared.
inline constexpr double kPriceTolerance = 1e-8;

/// Rounds away the floating-point error left by adding fractional prices.
[[nodiscard]] double tidied(double points);

}  // namespace bombowa::engine::builder
