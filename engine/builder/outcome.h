#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "builder/answers.h"
#include "builder/remark.h"
#include "sheet/sheet.h"

// An outcome is everything that the builder works out from a sheet and its answers. Its pointers point into the rules,
// which its sheet keeps alive.
namespace bombowa::engine::builder {

struct Pick {
  Index entry = 0;
  Objection dropped;  ///< Why the pick does not count, if it does not.
};

struct PicksState {
  std::vector<Objection> withheld;  ///< For each entry, why it is not offered, if it is not.
  std::vector<Pick> picks;          ///< The stored picks, or all that a `takesAll` step takes automatically.
  std::vector<Index> counting;
  int wanted = 0, allowed = 0;
};

struct DotState {
  double start = 0;  ///< The rating before this step's dots.
  int bought = 0;
  bool pastMax = false;
  double rating = 0;  ///< The rating after this step's dots.
};

struct GroupState {
  bool configured = false;
  double min = 0, max = 0;
  std::optional<int> priority;
  std::optional<double> budget;
  double spent = 0;  ///< Includes dots placed in rows. Excludes dots above the maximum.
  std::vector<DotState> targets;

  [[nodiscard]] double left() const { return budget.value_or(0) - spent; }
};

struct OfferState {
  double rating = 0;  ///< The rating after the purchases. For an ownership offer, the level owned.
  double paid = 0;
  std::size_t purchases = 0;
  bool stale = false;
  /// The next purchase in each direction, if the offer goes that way, whether or not the pool can pay.
  std::optional<std::expected<Purchase, Remark>> up, down;
};

struct RowsState {
  int wanted = 0, counted = 0;                ///< `counted` is the number of rows that `countFrom` asks for.
  std::vector<std::optional<double>> prices;  ///< One for each row of the list. Empty for a row that a pick added.

  [[nodiscard]] int ownCount() const;
};

struct MarksState {
  struct Offered {
    std::string mark, label;
  };
  std::vector<Offered> offered;
  std::vector<std::string> marked;  ///< The stored marks that count.
  int allowed = 0;
};

struct StepState {
  bool visible = false;
  int badge = 0;
  std::vector<Remark> open;

  // Only the member that matches the step's kind is used.
  PicksState picks;
  std::vector<GroupState> groups;
  std::vector<OfferState> offers;
  RowsState rows;
  MarksState marks;
  /// What each write of an initialize step would write now. Empty where that cannot be worked out.
  std::vector<std::optional<Scalar>> startingValues;
};

/// A pick that counts, with the first step at which it was picked.
struct Taken {
  Index step = 0;
  const ruleset::Catalog* catalog = nullptr;
  const ruleset::CatalogEntry* entry = nullptr;
};

/// The state of a choice that a picked entry or a trained step gives the player.
struct ChoiceState {
  struct Option {
    Index index = 0;  ///< An index into the abilities, skills, saves or catalog entries.
    const ruleset::Declaration* declared = nullptr;
    Objection barred;  ///< Why the option cannot be chosen, if it cannot.
  };
  std::string key, path;  ///< `key` is where the answers are stored. `path` is the name in `excludeChoices`.
  Index host = 0;
  const ruleset::Declaration* source = nullptr;  ///< The entry or the step.
  // Exactly one of these three is set.
  const model::AbilityChoice* increase = nullptr;
  const model::TrainingChoice* training = nullptr;
  const model::EntryChoice* entries = nullptr;
  bool isReplacement = false;
  int wanted = 0;
  std::vector<Option> options;
  std::vector<Index> answers;  ///< The answers that currently apply.
  std::vector<Index> duplicates;
  int quotaShortfall = 0;  ///< The most answers that any one quota still lacks.

  /// Returns the key with a prefix that tells apart an entry's choices of different sorts.
  [[nodiscard]] std::string name() const {
    if (entries != nullptr) return "entries/" + key;
    return (increase != nullptr ? "abilities/" : "trained/") + key;
  }
  /// The member of the answers in which this choice's are stored.
  [[nodiscard]] auto store() const {
    if (entries != nullptr) return &Answers::entryChoices;
    return increase != nullptr ? &Answers::abilityChoices : &Answers::trainedChoices;
  }
};

struct Score {
  std::optional<double> base;  ///< The score from the chosen method, before increases.
  double increase = 0;
  double total = 0;
};

struct PoolState {
  double budget = 0, spent = 0, credit = 0;
  std::vector<double> cappedCredit;  ///< The credit earned under each of the pool's caps.
  std::vector<Remark> troubles;

  [[nodiscard]] bool valid() const { return troubles.empty(); }
  [[nodiscard]] double left() const { return budget - spent; }
};

struct Outcome {
  Sheet sheet;  ///< The resulting sheet, without the answers.
  Answers answers;

  std::optional<Index> profile;
  std::vector<StepState> steps;
  std::vector<Taken> taken;
  std::vector<ChoiceState> choices;
  std::vector<Score> scores;  ///< One for each ability.
  std::vector<PoolState> pools;
  std::optional<Sheet> beforePurchases;
  ById<double> unbought;  ///< The ratings before any purchase, by target key.

  [[nodiscard]] const ruleset::Sheet& rules() const { return sheet.rules(); }
  [[nodiscard]] const ruleset::Builder& builder() const { return *rules().builder; }
  /// Returns whether the condition is met. An absent condition is always met.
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
