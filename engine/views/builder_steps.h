// What each kind of step in the guided builder shows.
#pragma once

#include <variant>

#include "builder/outcome.h"
#include "views/sheet.h"

namespace bombowa::view {

/// Why something is refused or unfinished. `reason` is stable; the wording of `message` is not.
struct BuilderRemark {
  std::string reason;
  Phrase message;
};

using BuilderMethod = CamelCase<ruleset::builder::Method>;

struct BuilderEntry {
  Spread<Named> named;
  std::string summary;
  /// What it grants, such as `Hands +1`.
  std::vector<std::string> gives;
  /// Only one entry of a group can be picked.
  std::optional<std::string> group;
  std::optional<double> price;
  bool picked = false;
  /// Why it cannot be picked or, when it is picked, why it does not count.
  std::optional<BuilderRemark> refusal;
};

struct BuilderScore {
  Spread<Named> named;
  /// What the method gives it.
  std::optional<double> base;
  double increase = 0, total = 0;
  /// The range of `base` under `pointBuy` and `manual`.
  double min = 0, max = 0;
  /// Why `base` cannot go up by one, or down.
  std::optional<BuilderRemark> raise, lower;
  /// A place among the step's `values`.
  std::optional<double> assigned;
  /// Its own dice, under `rolls`.
  std::vector<double> faces;
};

/// `id` is the target's key, such as `ability/grit`.
struct BuilderRating {
  Spread<Named> named;
  /// Before this step's dots, and after those that count.
  double start = 0, rating = 0;
  double bought = 0;
  /// The label of a skill's or a save's tier at that rating.
  std::optional<std::string> tier;
  std::string note;
  /// Why no further dot can be bought, or none given back.
  std::optional<BuilderRemark> raise, lower;
  bool changedByHand = false;
};

struct BuilderGroup {
  Spread<Named> named;
  /// A place among the step's `priorities`.
  std::optional<double> priority;
  std::optional<double> budget;
  double left = 0, min = 0, max = 0;
  std::vector<BuilderRating> ratings;
};

/// `to` and `price` are `null` when there is no such purchase at all. A price below 0 earns points.
struct BuilderPurchase {
  std::optional<double> to, price;
  std::optional<BuilderRemark> refusal;
};

struct BuilderOffer {
  struct Trade {
    std::string label;
    int units = 0;
  };
  Spread<Named> named;
  /// The target's key.
  std::string target;
  double rating = 0;
  std::optional<std::string> tier;
  std::size_t purchases = 0;
  double paid = 0;
  /// `null` in the direction in which a move would be a refund, or in which the offer does not go.
  std::optional<BuilderPurchase> raise, lower;
  /// What an exchange takes.
  std::optional<Trade> trade;
  bool changedByHand = false;
};

struct BuilderNewRow {
  double price = 0;
  std::optional<BuilderRemark> refusal;
};

struct BuilderStepBody {
  struct Catalog {
    static constexpr std::string_view kind = "catalog";
    int wanted = 0, allowed = 0;
    bool takesAll = false;
    std::vector<BuilderEntry> entries;
  };
  struct Fields {
    struct Field {
      Spread<ValueRules> rules;
      Scalar value;
      bool optional = false;
    };
    static constexpr std::string_view kind = "fields";
    std::vector<Field> fields;
  };
  struct Abilities {
    struct Points {
      int budget = 0, left = 0;
    };
    static constexpr std::string_view kind = "abilities";
    std::vector<BuilderMethod> methods;
    std::optional<BuilderMethod> method;
    /// Under `pointBuy`.
    std::optional<Points> points;
    /// What is handed out under `standardArray` and `roll`.
    std::vector<double> values;
    std::vector<BuilderScore> scores;
  };
  struct Allocate {
    static constexpr std::string_view kind = "allocate";
    std::vector<int> priorities;
    bool annotations = false;
    std::vector<BuilderGroup> groups;
  };
  struct Spend {
    static constexpr std::string_view kind = "spend";
    std::vector<BuilderOffer> offers;
  };
  struct Rows {
    struct Column {
      Spread<ValueRules> rules;
      bool required = false, computed = false;
    };
    struct Row {
      std::vector<std::optional<Scalar>> cells;
      std::optional<double> price;
    };
    struct Copy {
      Spread<Named> named;
      Spread<BuilderNewRow> row;
      std::string summary;
    };
    static constexpr std::string_view kind = "rows";
    int wanted = 0, allowed = 0;
    std::vector<Column> columns;
    /// Every row of the list, with a cell for each of `columns`. `price` is `null` on one that a pick wrote.
    std::vector<Row> rows;
    BuilderNewRow add;
    std::vector<Copy> copies;
  };
  struct NotSimulated {
    static constexpr std::string_view kind = "not-simulated";
    std::string declaredKind;
  };
  Spread<std::variant<Catalog, Fields, Abilities, Allocate, Spend, Rows, NotSimulated>> ofKind;
};

[[nodiscard]] BuilderRemark remarkOf(const engine::builder::Remark& remark);
[[nodiscard]] inline std::optional<BuilderRemark> objectionOf(const engine::builder::Objection& objection) {
  return objection.transform(remarkOf);
}
[[nodiscard]] BuilderStepBody stepBodyOf(const engine::builder::Outcome& outcome, ruleset::Index step);

}  // namespace bombowa::view
