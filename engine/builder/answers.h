#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/builder.h"
#include "state/build.h"

namespace bombowa::engine::builder {

namespace model = ruleset::builder;

/// One recorded purchase of an offer.
struct Purchase {
  double from = 0, to = 0, paid = 0;
  bool operator==(const Purchase&) const = default;
};
inline constexpr std::size_t kMostPurchases = 1000;

/// The longest note that a player may put on a rating, in UTF-16 units.
inline constexpr std::size_t kLongestNote = 1000;

/// The answers at one allocate step.
struct Allocation {
  ById<int> priorities;  ///< By group id: an index into the step's priorities.
  ById<int> bought;      ///< Dots bought, by target key. `notes` uses the same keys.
  ById<std::string> notes;
  bool operator==(const Allocation&) const = default;
};

struct Throw {
  std::vector<double> faces;
  double total = 0;
  bool operator==(const Throw&) const = default;
};

/// One roll of a roll step, once it is made.
struct MadeRoll {
  std::vector<std::vector<double>> sets;  ///< The faces of each try.
  double total = 0;                       ///< The best try's total.
  double written = 0;                     ///< The value that the target was given.
  std::optional<double> gained;           ///< The total of the `gain` dice, if they were thrown.
  double added = 0;                       ///< The part of `gained` that the target had room for.
  bool operator==(const MadeRoll&) const = default;
};

/// What the builder wrote to one value, recorded so that it can undo exactly that.
struct Written {
  std::optional<Scalar> before;
  Scalar made;
  bool isRating = false;  ///< If true, a manual change is kept as a difference from the builder's value.
  /// The score from the method plus increases. When it changes, the manual difference is dropped.
  std::optional<double> score;
  bool operator==(const Written&) const = default;
};

struct Applied {
  ById<Written> values;                  ///< By key, such as "field/role".
  ById<ById<int>> rows;                  ///< How many rows were added, by "catalog/entry" and then by list id.
  ById<std::vector<std::string>> ticks;  ///< The marks of the rows that were ticked, by "list/column".
  bool operator==(const Applied&) const = default;
};

/// A player's answers in the builder, stored by id whether or not the ruleset still declares that id. The members are
/// named after the keys under which Marinara stores them beside the build.
struct Answers {
  ById<std::vector<std::string>> picks, abilityChoices, trainedChoices, entryChoices, marks;
  std::optional<model::Method> method;
  ById<double> base;
  std::vector<double> rolled;
  ById<int> assign;
  ById<Throw> rolledBy;
  ById<Allocation> allocations;
  ById<ById<std::vector<Purchase>>> spending;
  ById<ById<MadeRoll>> rolls;
  ById<ById<Scalar>> initialized;
  bool describing = false, madeByBuilder = false;
  std::optional<Applied> applied;  ///< What the builder wrote. Absent if another program made the sheet.
  ById<std::string> others;        ///< The answers under keys that we do not know, each as JSON text.
  bool operator==(const Answers&) const = default;
};

/// Removes the builder's answers from a stored sheet and returns them, if it has any. Unreadable keys are dropped.
[[nodiscard]] std::optional<Answers> takeAnswers(StoredSheet& sheet);
[[nodiscard]] StoredSheet withAnswers(StoredSheet sheet, const Answers& answers);

/// Returns the value stored under the id, or an empty value if there is none.
template <class Content>
[[nodiscard]] Content storedAt(const ById<Content>& entries, std::string_view id) {
  const Content* const found = lookUp(entries, id);
  return found != nullptr ? *found : Content();
}

}  // namespace bombowa::engine::builder
