#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/messages.h"
#include "read/resolution/messages.h"

namespace bombowa::ruleset::builder {
namespace {

class AbilitiesReader {
 public:
  AbilitiesReader(Reading& reading, const Node& node) : reading_(reading), context_(reading.context), node_(node) {}

  AbilitiesStep read() {
    readScores();
    const Node methods = node_["methods"];
    for (std::size_t at = 0; at < kMethodNames.size(); ++at) {
      if (methods[kMethodNames.at(at)]) step_.methods.push_back(static_cast<Method>(at));
    }
    readFirstMethod();
    if (methods["pointBuy"]) readPointBuy(methods["pointBuy"]);
    if (methods["standardArray"]) readArray(methods["standardArray"]);
    if (methods["roll"]) readFreeRoll(methods["roll"]);
    if (methods["rolls"]) readOwnRolls(methods["rolls"]);
    const Node typed = methods["manual"];
    requireOrdered(context_, typed["min"], typed["max"], typed);
    step_.typedMin = typed["min"].maybeNumber();
    step_.typedMax = typed["max"].maybeNumber();
    return std::move(step_);
  }

 private:
  void readScores() {
    const Declared<Ability>& all = reading_.sheet.abilities;
    const Node names = node_["abilities"];
    for (Index at = 0; names.absent() && at < all.size(); ++at) {
      if (all[at].value.empty()) step_.abilities.push_back(at);
    }
    context_.reportRepeats(problem::kRepeated, names);
    for (const Node name : names) {
      const std::optional<Index> ability = reading_.scope.ability(name);
      if (!ability) continue;
      step_.abilities.push_back(*ability);
      if (!all[*ability].value.empty()) context_.report(problem::kSetsComputedAbility(name.json()), name.spotIn(node_));
    }
    scoresAreKnown_ =
        names.intact() && !context_.isDamaged(&all) &&
        (names.absent() ? context_.root()["sheet"]["abilities"].intact() : names.size() == step_.abilities.size());
    if (!scoresAreKnown_) return;
    for (const Index ability : step_.abilities) targets_.push_back(abilityTarget(reading_, ability));
  }

  void readFirstMethod() {
    const Node name = node_["default"];
    if (!name || !node_["methods"]) return;
    if (!node_["methods"][name.string()].absent()) {
      step_.firstMethod = name.as<Method>();
      return;
    }
    std::vector<std::string_view> own;
    for (const Node method : node_["methods"]) own.push_back(method.key());
    context_.report(problem::kNotOfStep(name.json(), "methods", listed(own)), name);
  }

  bool fitsEveryScore(const Node& number, const Node& owner) {
    return std::ranges::all_of(targets_,
                               [&](const Target& target) { return requireStorable(context_, number, target, owner); });
  }

  bool followsOn(const Node& row) {
    if (step_.costs.empty()) return true;
    const double previous = step_.lowestBought + static_cast<double>(step_.costs.size() - 1);
    if (row.at(0).number() != previous + 1) {
      context_.report(problem::kScoreSkipped(row.at(0).json(), previous), row.at(0).spotIn(row));
      return false;
    }
    if (row.at(1).integer() >= step_.costs.back()) return true;
    context_.report(problem::kCostFalls(row.at(1).json(), step_.costs.back()), row.at(1).spotIn(row));
    return false;
  }

  void readPointBuy(const Node& node) {
    step_.budget = node["budget"].integer();
    step_.lowestBought = node["costs"].at(0).at(0).number();
    for (const Node row : node["costs"]) {
      if (!row.at(0) || !row.at(1) || !followsOn(row) || !fitsEveryScore(row.at(0), row)) return;
      step_.costs.push_back(row.at(1).integer());
    }
    if (step_.costs.empty() || !scoresAreKnown_) return;
    const double most = step_.costs.back() * static_cast<double>(step_.abilities.size());
    if (step_.budget > most) context_.report(problem::kBudgetUnspendable(step_.budget, most), node["budget"]);
  }

  void readArray(const Node& values) {
    for (const Node value : values) {
      step_.array.push_back(value.number());
      fitsEveryScore(value, value);
    }
    if (scoresAreKnown_ && values.size() != step_.abilities.size()) {
      context_.report(problem::kWrongCount(values.size(), "abilities", step_.abilities.size()), values);
    }
  }

  void readFreeRoll(const Node& node) {
    const CreationDice dice = step_.freeDice = readCreationDice(context_, node);
    if (!node.intact()) return;
    const int highest = dice.keep * dice.sides;
    for (const Target& target : targets_) {
      if (dice.keep >= target.min && highest <= target.max) continue;
      context_.report(problem::kRollOutsideAbility(dice.keep, highest, target.id, target.min, target.max), node);
    }
  }

  void readOwnRolls(const Node& groups) {
    step_.ownDice.resize(step_.abilities.size());
    std::vector<bool> hasDice(step_.abilities.size());
    for (const Node group : groups) {
      const CreationDice dice = readCreationDice(context_, group["dice"]);
      for (const Node name : group["abilities"]) {
        const std::optional<Index> ability = reading_.scope.ability(name);
        if (!ability || !scoresAreKnown_) continue;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(step_.abilities, *ability) - step_.abilities.begin());
        if (place == step_.abilities.size()) {
          reportOutsideStep(name);
          continue;
        }
        if (hasDice[place]) context_.report(problem::kRepeated(name.json()), name);
        hasDice[place] = true;
        step_.ownDice[place] = dice;
      }
    }
    for (std::size_t place = 0; place < targets_.size() && groups.intact(); ++place) {
      if (!hasDice[place]) context_.report(problem::kScoreWithoutDice(targets_[place].id), groups);
    }
  }

  void reportOutsideStep(const Node& name) {
    if (node_["abilities"]) {
      reportNotOfStep(context_, name, node_, "abilities");
    } else {
      context_.report(problem::kSetsComputedAbility(name.json()), name);
    }
  }

  Reading& reading_;
  Context& context_;
  Node node_;
  AbilitiesStep step_;
  bool scoresAreKnown_ = false;
  std::vector<Target> targets_;  // empty unless the scores are known
};

}  // namespace

CreationDice readCreationDice(Context& context, const Node& node) {
  const Node count = node["count"];
  const Node keep = node["keep"];
  if (count && keep.number() > count.number()) {
    context.report(problem::kAboveLimit(keep.json(), "count", count.json()), keep.spotIn(node));
  }
  return {.count = count.integer(1),
          .sides = node["sides"].integer(2),
          .keep = keep.integer(count.integer(1)),
          .add = node["add"].integer(),
          .multiplier = node["multiplier"].integer(1)};
}

void readAbilitiesStep(Reading& reading, Index at, const Node& node) {
  const Declared<Ability>& abilities = reading.sheet.abilities;
  const Node kind = node["kind"];
  if (const Index first = *reading.firstStep(StepKind::Abilities); first != at) {
    reading.context.report(problem::kSecondAbilitiesStep(reading.builder.steps[first].id),
                           kind.spotIn(reading.node["steps"]));
  } else if (abilities.empty() && !reading.context.isDamaged(&abilities)) {
    reading.context.report(problem::kStepLacksPart(kind.json(), "abilities"), kind);
  } else {
    reading.steps[at].changed.addFirst(Footprint::Part::Ability, abilities.size());
    reading.builder.steps[at].body = AbilitiesReader(reading, node).read();
  }
}

}  // namespace bombowa::ruleset::builder
