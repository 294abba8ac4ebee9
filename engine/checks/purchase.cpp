#include "checks/purchase.h"

#include <algorithm>
#include <cmath>

#include "rules/operations.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr int kMostTimes = 100;

}  // namespace

std::optional<Purchase> purchaseOf(const ruleset::Ruleset& rules, const Character& buyer,
                                   const CheckRequest::Payment& payment, double poolSize) {
  const auto& spends = rules.resolution.spends;
  const auto offer = std::ranges::find_if(spends, [&](const ruleset::Spend& each) {
    const ruleset::Pool& pool = rules.sheet.live.pools[each.pool];
    return text::sameName(pool.id, payment.pool) || text::sameName(pool.label, payment.pool);
  });
  if (offer == spends.end() || std::fmod(payment.points, offer->amount) != 0) return std::nullopt;

  const int limit = text::floorWithin(offer->perCheck ? buyer.sheet.read(*offer->perCheck) : poolSize, 0, kMostTimes);
  const int times = text::floorWithin(payment.points / offer->amount, 0, limit);
  Character trial = buyer;
  if (times < 1 || !spend(trial, offer->pool, times * offer->amount)) return std::nullopt;
  return Purchase{.pool = offer->pool,
                  .cost = times * offer->amount,
                  .dice = times * offer->dice,
                  .successes = times * offer->successes,
                  .rethrow = offer->reroll ? &*offer->reroll : nullptr};
}

}  // namespace bombowa::engine
