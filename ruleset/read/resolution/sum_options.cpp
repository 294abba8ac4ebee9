#include <algorithm>
#include <string>
#include <string_view>

#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::ruleset {
namespace {

constexpr int kNoDiceMinor = 825;

void refuseWhatNeedsDice(Context& context, const DiceSum& dice, const ResolutionKeys& keys) {
  const auto refuse = [&](const Node& node) { context.refuseKey(problem::kConflictingKey, node, "dice.count: 0"); };
  context.findings().needs(kNoDiceMinor, keys["dice"]["count"].json(), ": 0");
  for (const std::string_view key : {"openEnded", "unmodified", "duality", "plotDie", "naturalTotal"})
    refuse(keys[key]);
  refuse(keys["dice"]["faces"]);
  if (dice.advantage) refuse(keys["advantage"]);
  if (dice.checkNaturals != DiceSum::Naturals::None || dice.saveNaturals != DiceSum::Naturals::None) {
    refuse(keys["naturals"]);
  }
}

/// A die's label as a record's reader compares it.
std::string recordedLabel(const Node& label) {
  std::string recorded(text::trim(label.string()));
  std::ranges::replace(recorded, '"', '\'');
  return text::lowercase(recorded);
}

void checkDualityNames(Context& context, const Node& pair) {
  context.reportRepeats(problem::kRepeated, pair, "id", true);
  std::string earlier;
  for (const Node die : pair) {
    const Node label = die["label"];
    if (!label) continue;
    const std::string recorded = recordedLabel(label);
    if (recorded.empty() || recorded == "tie") {
      context.report(problem::kUnusableDieLabel(label.json()), label.spotIn(pair));
    } else if (recorded == earlier) {
      context.report(problem::kRepeated(label.json()), label.spotIn(pair));
    }
    earlier = recorded;
  }
}

DiceSum::Duality readDuality(Context& context, const DiceSum& dice, const ResolutionKeys& keys) {
  const Node node = keys["duality"];
  checkDualityNames(context, node["dice"]);
  if (keys["dice"].intact() && dice.count != 2) {
    context.report(problem::kNeedsTwoDice("duality", dice.count), node.keySpot());
  } else if (!dice.faces.empty() || dice.advantage) {
    context.refuseKey(problem::kConflictingKey, node, dice.advantage ? "advantage" : "dice.faces");
  }
  const auto labelAt = [&](std::uint32_t at) { return std::string(node["dice"].at(at)["label"].string()); };
  return {.labels = {labelAt(0), labelAt(1)},
          .tieIsCritical = node["tieIsCritical"].boolean(),
          .text = std::string(node["text"].string())};
}

DiceSum::PlotDie readPlotDie(Context& context, const Node& node) {
  const int sides = node["sides"].integer();
  DiceSum::PlotDie die{.label = std::string(node["label"].string()), .text = std::string(node["text"].string())};
  die.faces.resize(static_cast<std::size_t>(sides));
  context.reportRepeats(problem::kRepeated, node["faces"], "face");
  for (const Node listed : node["faces"]) {
    const Node number = listed["face"];
    if (!number || !node["sides"] || !context.requireAtMost(number, sides, "plotDie.sides")) continue;
    DiceSum::PlotDie::Face& face = die.faces[static_cast<std::size_t>(number.integer() - 1)];
    face.bonus = listed["bonus"].integer();
    if (!listed["symbol"].string().empty()) face.symbol = listed["symbol"].as<DiceSum::PlotDie::Symbol>();
  }
  return die;
}

DiceSum::NaturalTotal readNaturalTotal(Context& context, const DiceSum& dice, const ResolutionKeys& keys) {
  const Node atLeast = keys["naturalTotal"]["atLeast"];
  const Node atMost = keys["naturalTotal"]["atMost"];
  const int lowest = dice.count * (dice.faces.empty() ? 1 : std::ranges::min(dice.faces));
  const int highest = dice.count * (dice.faces.empty() ? dice.sides : std::ranges::max(dice.faces));
  bool fits = true;
  for (const Node& end : {atLeast, atMost}) {
    if (!keys["dice"].intact() || !end || (end.integer() >= lowest && end.integer() <= highest)) continue;
    context.report(problem::kUnreachableDifficulty(end.json(), lowest, highest), end);
    fits = false;
  }
  if (fits && atLeast) context.requireBelow(atMost, atLeast.number(), "atLeast");
  return {.atLeast = atLeast.maybeInteger(), .atMost = atMost.maybeInteger()};
}

}  // namespace

void readSumOptions(Context& context, DiceSum& dice, const ResolutionKeys& keys) {
  if (const Node shift = keys["tierShift"]) {
    dice.tierShift = DiceSum::TierShift{.max = shift["max"].integer(), .text = std::string(shift["text"].string())};
    if (keys["outcomes"].absent()) context.refuseKey(problem::kNeedsKey, shift, "outcomes");
  }
  if (keys["dice"]["count"] && dice.count == 0) {
    refuseWhatNeedsDice(context, dice, keys);
    return;
  }
  if (keys["duality"]) dice.duality = readDuality(context, dice, keys);
  if (keys["plotDie"]) dice.plotDie = readPlotDie(context, keys["plotDie"]);
  if (keys["naturalTotal"]) dice.naturalTotal = readNaturalTotal(context, dice, keys);
}

}  // namespace bombowa::ruleset
