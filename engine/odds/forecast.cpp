#include "odds/forecast.h"

#include <algorithm>
#include <cstdlib>

#include "checks/roller.h"
#include "odds/distribution.h"

namespace bombowa::engine {
namespace {

Odds oddsOfDice(const DicePlan& dice) {
  return std::visit([](const auto& kind) { return oddsOf(kind); }, dice);
}

/// The odds of a check that fails without a roll, or whose number has dice in it.
Odds influencedOdds(const CheckPlan& plan, Odds (*oddsOfCase)(const DicePlan&) = oddsOfDice) {
  Odds odds;
  if (plan.failsOutright()) {
    odds.add(outrightFailure(plan), 1);
    return odds;
  }
  Distribution totals = Distribution::certain(0);
  for (const CheckInfluence& each : plan.description.influences) {
    if (each.count == 0) continue;
    const Distribution dice = sumOfDice(std::abs(each.count), each.sides);
    totals = sumOf(totals, each.count < 0 ? dice.negated() : dice);
  }
  totals.forEach([&](int total, double chance) { odds.addCase(oddsOfCase(plan.givenEffectDice(total).dice), chance); });
  return odds.normalised();
}

bool isInfluenced(const CheckPlan& plan) { return plan.failsOutright() || plan.givenEffectDice; }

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

Odds oddsOfPushedDice(const DicePlan& dice) {
  PoolPlan pushed = std::get<PoolPlan>(dice);
  pushed.pushes = true;
  pushed.boughtSuccesses = 0;
  return oddsOf(pushed);
}

std::optional<Odds> oddsIfPushed(const CheckPlan& plan) {
  const auto* const pool = std::get_if<PoolPlan>(&plan.dice);
  if (pool == nullptr || !pool->rules->push || pool->pushes || plan.failsOutright()) return std::nullopt;
  return isInfluenced(plan) ? influencedOdds(plan, oddsOfPushedDice) : oddsOfPushedDice(plan.dice);
}

}  // namespace

std::expected<Forecast, CheckNotice> forecastOf(const TableState& state, const CheckRequest& request) {
  auto planned = planCheck(state, request);
  if (!planned) return std::unexpected(std::move(planned.error()));

  Forecast forecast{.planned = std::move(*planned)};
  const std::vector<CheckPlan>& plans = forecast.planned.plans;
  for (const CheckPlan& plan : plans) {
    if (isInfluenced(plan)) {
      forecast.oddsByPlan.push_back(influencedOdds(plan));
      continue;
    }
    const auto isTwin = [&](const CheckPlan& other) { return !isInfluenced(other) && other.dice == plan.dice; };
    const auto twin = static_cast<std::size_t>(std::ranges::find_if(plans, isTwin) - plans.begin());
    Odds odds = twin < forecast.oddsByPlan.size() ? forecast.oddsByPlan[twin] : oddsOfDice(plan.dice);
    forecast.oddsByPlan.push_back(std::move(odds));
  }
  forecast.odds = forecast.planned.isGroup ? groupOdds(forecast.oddsByPlan, forecast.planned.members())
                                           : forecast.oddsByPlan.front();
  if (!forecast.planned.isGroup) forecast.ifPushed = oddsIfPushed(plans.front());
  return forecast;
}

}  // namespace bombowa::engine
