#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/builder.h"
#include "state/build.h"

namespace bombowa::engine::builder {

namespace model = ruleset::builder;

/// One line of an offer's ledger.
struct Purchase {
  double from = 0, to = 0, paid = 0;
  bool operator==(const Purchase&) const = default;
};
inline constexpr std::size_t kMostPurchases = 1000;

/// In UTF-16 units.
inline constexpr std::size_t kLongestNote = 1000;

/// The answers at one allocate step.
struct Allocation {
  ById<int> priorities;  ///< By group: a place among the step's priorities.
  ById<int> bought;      ///< By a target's key, as are the notes.
  ById<std::string> notes;
  bool operator==(const Allocation&) const = default;
};

struct Throw {
  std::vector<double> faces;
  double total = 0;
  bool operator==(const Throw&) const = default;
};

/// What the builder made of one value, so that it can take back just that.
struct Written {
  std::optional<Scalar> before;
  Scalar made;
  bool isRating = false;        ///< A change by hand is then kept as a difference.
  std::optional<double> score;  ///< What a method and the increases gave. When this changes, that difference goes.
  bool operator==(const Written&) const = default;
};

struct Applied {
  ById<Written> values;  ///< By key, such as "field/role".
  ById<ById<int>> rows;  ///< By an entry's mark, then by list: how many rows were added.
  bool operator==(const Applied&) const = default;
};

/// What a player has told the builder, by id and with no regard to what the ruleset declares. The names are those
/// under which Marinara stores them beside the build.
struct Answers {
  ById<std::vector<std::string>> picks, abilityChoices, trainedChoices;
  std::optional<model::Method> method;
  ById<double> base;
  std::vector<double> rolled;
  ById<int> assign;
  ById<Throw> rolledBy;
  ById<Allocation> allocations;
  ById<ById<std::vector<Purchase>>> spending;
  bool describing = false, madeByBuilder = false;
  std::optional<Applied> applied;  ///< Absent when another program kept the books.
  ById<std::string> others;        ///< The answers at steps that are not simulated, each as JSON text.
  bool operator==(const Answers&) const = default;
};

/// Takes them out of the sheet's envelope. Nothing when it has none. A key that cannot be read is dropped.
[[nodiscard]] std::optional<Answers> takeAnswers(StoredSheet& sheet);
[[nodiscard]] StoredSheet withAnswers(StoredSheet sheet, const Answers& answers);

/// An empty one when the id is not there.
template <class Content>
[[nodiscard]] Content storedAt(const ById<Content>& entries, std::string_view id) {
  const Content* const found = lookUp(entries, id);
  return found != nullptr ? *found : Content();
}

}  // namespace bombowa::engine::builder
