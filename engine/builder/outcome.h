#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "builder/answers.h"
#include "builder/remark.h"
#include "sheet/sheet.h"

// What follows from a sheet and its answers. Pointers are into the rules, which the sheet keeps alive.
namespace bombowa::engine::builder {

struct Pick {
  Index entry = 0;
  Objection dropped;  ///< Why it does not count.
};

struct PicksState {
  std::vector<Objection> withheld;  ///< By entry: why it is not on offer.
  std::vector<Pick> picks;          ///< Those stored, or all that a step takes by itself.
  std::vector<Index> counting;
  int wanted = 0, allowed = 0;
};

struct DotState {
  double start = 0;  ///< Before this step's dots.
  int bought = 0;
  bool pastMax = false;
  double rating = 0;  ///< After them.
};

struct GroupState {
  bool configured = false;
  double min = 0, max = 0;
  std::optional<int> priority;
  std::optional<double> budget;
  double spent = 0;  ///< With the dots in rows, and without those that are past the max.
  std::vector<DotState> targets;

  [[nodiscard]] double left() const { return budget.value_or(0) - spent; }
};

struct OfferState {
  double rating = 0;  ///< After its purchases. For ownership, the level owned.
  double paid = 0;
  std::size_t purchases = 0;
  bool stale = false;
  /// The next purchase in each direction, if the offer goes that way, whether or not the pool can pay.
  std::optional<std::expected<Purchase, Remark>> up, down;
};

struct RowsState {
  int wanted = 0, counted = 0;                ///< `counted` is what `countFrom` asks for.
  std::vector<std::optional<double>> prices;  ///< By row of the list. Nothing for one that a pick wrote.

  [[nodiscard]] int ownCount() const;
};

struct StepState {
  bool visible = false;
  int badge = 0;
  std::vector<Remark> open;

  // Each kind of step has one of these.
  PicksState picks;
  std::vector<GroupState> groups;
  std::vector<OfferState> offers;
  RowsState rows;
};

/// A counting pick, at the first step that has it.
struct Taken {
  Index step = 0;
  const ruleset::Catalog* catalog = nullptr;
  const ruleset::CatalogEntry* entry = nullptr;
};

/// Something that a pick leaves for the player to choose.
struct ChoiceState {
  struct Option {
    Index index = 0;  ///< Into the abilities, skills or saves.
    const ruleset::Declaration* declared = nullptr;
    Objection barred;  ///< Why it cannot be an answer.
  };
  std::string key, path;  ///< Where its answers are stored, and how `excludeChoices` names it.
  Index host = 0;
  const ruleset::CatalogEntry* source = nullptr;
  const model::AbilityChoice* increase = nullptr;  ///< One of these two is null.
  const model::TrainingChoice* training = nullptr;
  bool isReplacement = false;
  int wanted = 0;
  std::vector<Option> options;
  std::vector<Index> answers;  ///< Those in force.
  std::vector<Index> duplicates;

  /// Unlike the key, it tells an entry's ability choices from its training choices.
  [[nodiscard]] std::string name() const { return (increase != nullptr ? "abilities/" : "trained/") + key; }
};

struct Score {
  std::optional<double> base;  ///< What the method gives.
  double increase = 0;
  double total = 0;
};

struct PoolState {
  double budget = 0, spent = 0, credit = 0;
  std::vector<double> cappedCredit;  ///< By cap.
  std::vector<Remark> troubles;

  [[nodiscard]] bool valid() const { return troubles.empty(); }
  [[nodiscard]] double left() const { return budget - spent; }
};

struct Outcome {
  Sheet sheet;  ///< Without the answers.
  Answers answers;

  std::optional<Index> profile;
  std::vector<StepState> steps;
  std::vector<Taken> taken;
  std::vector<ChoiceState> choices;
  std::vector<Score> scores;  ///< By ability.
  std::vector<PoolState> pools;
  std::optional<Sheet> beforePurchases;
  ById<double> unbought;  ///< By key: the ratings that offers start from.

  [[nodiscard]] const ruleset::Sheet& rules() const { return sheet.rules(); }
  [[nodiscard]] const ruleset::Builder& builder() const { return *rules().builder; }
  /// True when there is none.
  [[nodiscard]] bool holds(const std::optional<ruleset::ValueRef>& condition) const {
    return !condition || sheet.readWithoutLive(*condition) > 0;
  }

  /// Calls `visit(index, body)` for each visible step of that kind.
  template <class Body, class Visit>
  void forEachVisible(const Visit& visit) const {
    for (Index at = 0; at < steps.size(); ++at) {
      const Body* const body = builder().steps[at].template as<Body>();
      if (body != nullptr && steps[at].visible) visit(at, *body);
    }
  }
};

}  // namespace bombowa::engine::builder
