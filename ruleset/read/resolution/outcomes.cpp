#include <algorithm>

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
  context.refuseKey(Problem::ConflictingKey, node["atLeast"], "on");
  const bool mustSucceed = band.on == Band::On::CriticalSuccess;
  if (band.success != mustSucceed) {
    context.report(Problem::BandSuccess, node["success"], {node["on"].string(), mustSucceed ? "true" : "false"});
  }
  return band;
}

void checkThresholds(Context& context, const std::vector<Node>& measured, bool isFraction) {
  std::optional<double> above;
  for (const Node& band : measured) {
    const Node atLeast = band["atLeast"];
    if (&band == &measured.back()) {
      if (atLeast) context.report(Problem::LastBandHasThreshold, atLeast.keySpot());
    } else if (atLeast.absent()) {
      context.report(Problem::BandLacksThreshold, atLeast);
    } else if (isFraction && atLeast.number(1) < 1) {
      context.report(Problem::TooSmall, atLeast, {atLeast.json(), 1});
    } else if (above) {
      if (atLeast && atLeast.number() >= *above) context.report(Problem::NotFalling, atLeast, {atLeast.json(), *above});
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
    context.report(Problem::TooFewBands, tiers);
    return;
  }
  checkThresholds(context, measured, isFraction);
  const bool first = measured.front()["success"].boolean();
  const auto isAlike = [&](const Node& band) { return band["success"].intact() && band["success"].boolean() == first; };
  if (std::ranges::all_of(measured, isAlike)) context.report(Problem::BandsAllAlike, tiers, {first ? "true" : "false"});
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
  context.reportRepeats(Problem::Repeated, tiers, "on");
  context.reportRepeats(Problem::Repeated, tiers, "id", true);

  const auto* const against = std::get_if<RollAgainst>(&dice);
  const bool allowsFraction = against != nullptr && !against->atLeast;
  if (outcomes.by == Outcomes::By::Fraction && !allowsFraction) {
    context.report(Problem::NeedsKey, node["by"], {"fraction", R"(kind: "roll-against", against: "at-most")"});
  }
  if (tiers) checkMeasuredBands(context, tiers, outcomes.by == Outcomes::By::Fraction && allowsFraction);
  if (outcomes.naturalsShift && !allowsShift(dice)) {
    context.report(Problem::NeedsKey, node["naturals"],
                   {"shift", R"(kind: "dice-sum", dice.count: 1, naturals: "none")"});
  }
  context.refuseKey(Problem::ConflictingKey, keys["exceptional"], "outcomes");
  return outcomes;
}

}  // namespace bombowa::ruleset
