#include <algorithm>

#include "check/messages.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"

namespace bombowa::ruleset {
namespace {

Band readBand(Context& context, const Node& node) {
  Band band{{.id = std::string(node["id"].string()),
             .label = std::string(node["label"].string()),
             .where = node["id"].span()}};
  band.atLeast = node["atLeast"].maybeInteger();
  band.success = node["success"].boolean();
  band.critical = node["critical"].boolean();
  band.text = node["text"].string();
  if (!node["on"]) return band;

  band.on = node["on"].as<Band::On>();
  context.refuseKey(problem::kConflictingKey, node["atLeast"], "on");
  const bool mustSucceed = band.on == Band::On::CriticalSuccess;
  if (band.success != mustSucceed) {
    context.report(problem::kBandSuccess(node["on"].string(), mustSucceed ? "true" : "false"), node["success"]);
  }
  return band;
}

void checkThresholds(Context& context, const std::vector<Node>& measured, bool isFraction) {
  std::optional<double> above;
  for (const Node& band : measured) {
    const Node atLeast = band["atLeast"];
    if (&band == &measured.back()) {
      if (atLeast) context.report(problem::kLastBandHasThreshold, atLeast.keySpot());
    } else if (atLeast.absent()) {
      context.report(problem::kBandLacksThreshold, atLeast);
    } else if (isFraction && atLeast.number(1) < 1) {
      context.report(problem::kTooSmall(atLeast.json(), 1), atLeast);
    } else if (above) {
      if (atLeast && atLeast.number() >= *above) context.report(problem::kNotFalling(atLeast.json(), *above), atLeast);
    }
    above = atLeast.maybeNumber();
  }
}

void checkMeasuredBands(Context& context, const Node& tiers, bool isFraction) {
  std::vector<Node> measured;
  for (const Node band : tiers) {
    if (band["on"].absent()) measured.push_back(band);
    if (!band["on"].absent() && !band["on"]) return;
  }
  if (measured.size() < 2) {
    context.report(problem::kTooFewBands, tiers);
    return;
  }
  checkThresholds(context, measured, isFraction);
  const bool first = measured.front()["success"].boolean();
  const auto isAlike = [&](const Node& band) { return band["success"].intact() && band["success"].boolean() == first; };
  if (std::ranges::all_of(measured, isAlike)) context.report(problem::kBandsAllAlike(first ? "true" : "false"), tiers);
}

bool allowsShift(const Dice& dice) {
  const auto* const sum = std::get_if<DiceSum>(&dice);
  return sum != nullptr && sum->count == 1 && sum->checkNaturals == DiceSum::Naturals::None &&
         sum->saveNaturals == DiceSum::Naturals::None;
}

}  // namespace

Outcomes readOutcomes(Context& context, const Dice& dice, const ResolutionKeys& keys) {
  const Node node = keys["outcomes"];
  const Node tiers = node["tiers"];
  Outcomes outcomes{.by = node["by"].as<Outcomes::By>(), .naturalsShift = node["naturals"].written()};
  for (const Node band : tiers) outcomes.bands.push_back(readBand(context, band));
  context.reportRepeats(problem::kRepeated, tiers, "on");
  context.reportRepeats(problem::kRepeated, tiers, "id", true);

  const auto* const against = std::get_if<RollAgainst>(&dice);
  const bool allowsFraction = against != nullptr && !against->atLeast;
  if (outcomes.by == Outcomes::By::Fraction && !allowsFraction) {
    context.report(problem::kNeedsKey("fraction", R"(kind: "roll-against", against: "at-most")"), node["by"]);
  }
  if (tiers) checkMeasuredBands(context, tiers, outcomes.by == Outcomes::By::Fraction && allowsFraction);
  if (outcomes.naturalsShift && !allowsShift(dice)) {
    context.report(problem::kNeedsKey("shift", R"(kind: "dice-sum", dice.count: 1, naturals: "none")"),
                   node["naturals"]);
  }
  context.refuseKey(problem::kConflictingKey, keys["exceptional"], "outcomes");
  return outcomes;
}

}  // namespace bombowa::ruleset
