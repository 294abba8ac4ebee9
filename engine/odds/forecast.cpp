#include "odds/forecast.h"

#include <algorithm>

#include "checks/roller.h"
#include "odds/distribution.h"

namespace bombowa::engine {
namespace {

/// The odds of a group check. Members roll separately and pay nothing, so their chances are independent.
Odds groupOdds(const std::vector<Odds>& rollers, std::size_t members) {
  Distribution passes = Distribution::certain(0);
  for (const Odds& odds : rollers) {
    Distribution one = Distribution::single(0, odds.ofFailing());
    one.add(1, odds.ofPassing());
    passes = sumOf(passes, one);
  }
  Odds group;
  passes.forEach([&](int count, double chance) {
    group.add({.result = plainResult(groupSucceeds(static_cast<std::size_t>(count), members))}, chance);
  });
  return group.normalised();
}

}  // namespace

std::expected<Forecast, CheckNotice> forecastOf(const TableState& state, const CheckRequest& request) {
  auto planned = planCheck(state, request);
  if (!planned) return std::unexpected(std::move(planned.error()));

  Forecast forecast{.planned = std::move(*planned)};
  const std::vector<CheckPlan>& plans = forecast.planned.plans;
  for (const CheckPlan& plan : plans) {
    const auto twin = static_cast<std::size_t>(std::ranges::find(plans, plan.dice, &CheckPlan::dice) - plans.begin());
    Odds odds = twin < forecast.oddsByPlan.size()
                    ? forecast.oddsByPlan[twin]
                    : std::visit([](const auto& kind) { return oddsOf(kind); }, plan.dice);
    forecast.oddsByPlan.push_back(std::move(odds));
  }
  forecast.odds = forecast.planned.isGroup ? groupOdds(forecast.oddsByPlan, forecast.planned.members())
                                           : forecast.oddsByPlan.front();
  return forecast;
}

}  // namespace bombowa::engine
