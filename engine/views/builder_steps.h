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
  /// What the entry grants, such as `Hands +1`.
  std::vector<std::string> gives;
  /// The entry's group. Only one entry of a group can be picked.
  std::optional<std::string> group;
  std::optional<double> price;
  bool picked = false;
  /// Why the entry cannot be picked or, if it is picked, why it does not count.
  std::optional<BuilderRemark> refusal;
};

struct BuilderScore {
  Spread<Named> named;
  /// The score from the chosen method, before any increase.
  std::optional<double> base;
  double increase = 0, total = 0;
  /// `min` and `max` are the range of `base` under the `pointBuy` and `manual` methods.
  double min = 0, max = 0;
  /// `raise` says why `base` cannot go up by one, and `lower` why it cannot go down.
  std::optional<BuilderRemark> raise, lower;
  /// The index in the step's `values` of the value assigned to this ability.
  std::optional<double> assigned;
  /// The dice thrown for this ability under the `rolls` method.
  std::vector<double> faces;
};

/// A value that the player raises with dots (points). `id` is the value's key, such as `ability/grit`.
struct BuilderRating {
  Spread<Named> named;
  /// `start` is the rating before this step's dots, and `rating` includes the dots that count.
  double start = 0, rating = 0;
  double bought = 0;
  /// The label of a skill's or a save's tier at that rating.
  std::optional<std::string> tier;
  std::string note;
  /// `raise` says why no further dot can be bought, and `lower` why none can be given back.
  std::optional<BuilderRemark> raise, lower;
  bool changedByHand = false;
};

struct BuilderGroup {
  Spread<Named> named;
  /// The index in the step's `priorities` of the priority given to this group.
  std::optional<double> priority;
  std::optional<double> budget;
  double left = 0, min = 0, max = 0;
  std::vector<BuilderRating> ratings;
};

/// The next purchase in one direction. `to` and `price` are `null` if there is none. A negative price earns points.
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
  /// The key of the value that the offer changes, such as `ability/grit`.
  std::string target;
  double rating = 0;
  std::optional<std::string> tier;
  std::size_t purchases = 0;
  double paid = 0;
  /// `raise` and `lower` are the next purchase in each direction. One is `null` if that move would be a refund, or if
  /// the offer does not allow that direction.
  std::optional<BuilderPurchase> raise, lower;
  /// What the player gives up if the offer is an exchange.
  std::optional<Trade> trade;
  bool changedByHand = false;
};

struct BuilderNewRow {
  double price = 0;
  std::optional<BuilderRemark> refusal;
};

/// One roll of a `roll` step.
struct BuilderRoll {
  struct Made {
    /// The faces of each try.
    std::vector<std::vector<double>> sets;
    /// The total of the best try.
    double total = 0;
    /// The value that the target was given.
    double written = 0;
    /// The total of the `gain` dice. `null` if they were not thrown.
    std::optional<double> gained;
  };
  Spread<Named> named;
  /// The label of the field or ability that receives the result.
  std::string target;
  /// The dice, such as `3d6+2`.
  std::string dice;
  std::optional<Made> made;
  /// Why the roll cannot be made, or made again.
  std::optional<BuilderRemark> refusal;
};

/// A kit of starting gear. Each line is a text such as `Torch ×3`.
struct BuilderKit {
  struct Option {
    std::string label;
    std::vector<std::string> lines;
  };
  struct Choice {
    std::string label;
    std::vector<Option> options;
  };
  Spread<Named> named;
  std::string summary;
  /// The kit's group. A character takes one kit of each group.
  std::optional<std::string> group;
  /// Whether the kit suits the character. A kit without `fits` always does.
  bool fits = false;
  std::vector<std::string> lines;
  std::vector<Choice> choices;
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
    /// The budget and the points left under the `pointBuy` method.
    std::optional<Points> points;
    /// The scores to assign under the `standardArray` and `roll` methods.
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
    /// Every row of the list, with a cell for each of `columns`. `price` is `null` on a row added by a picked entry.
    std::vector<Row> rows;
    BuilderNewRow add;
    std::vector<Copy> copies;
  };
  struct Choices {
    static constexpr std::string_view kind = "choices";
  };
  struct Trained {
    static constexpr std::string_view kind = "trained";
  };
  struct Mark {
    struct Offered {
      Spread<Named> named;
      bool marked = false;
      std::optional<BuilderRemark> refusal;
    };
    static constexpr std::string_view kind = "mark";
    /// The label of the column that is ticked.
    std::string column;
    int allowed = 0;
    /// The rows that can be ticked. A row's `id` is its `catalog/entry`.
    std::vector<Offered> offered;
  };
  struct Roll {
    static constexpr std::string_view kind = "roll";
    std::vector<BuilderRoll> rolls;
  };
  struct Initialize {
    struct Write {
      Spread<Named> named;
      /// The field's value now, as text.
      std::string now;
      /// What confirming writes, as text. `null` if that cannot be worked out, and the field is left alone.
      std::optional<std::string> value;
    };
    static constexpr std::string_view kind = "initialize";
    bool confirmed = false;
    std::vector<Write> writes;
  };
  struct StartingGear {
    static constexpr std::string_view kind = "startingGear";
    std::vector<BuilderKit> kits;
  };
  /// A step of a party's builder that is too faulty to run.
  struct NotSimulated {
    static constexpr std::string_view kind = "not-simulated";
    std::string declaredKind;
  };
  Spread<std::variant<Catalog, Fields, Abilities, Allocate, Spend, Rows, Choices, Trained, Mark, Roll, Initialize,
                      StartingGear, NotSimulated>>
      ofKind;
};

[[nodiscard]] BuilderRemark remarkOf(const engine::builder::Remark& remark);
[[nodiscard]] inline std::optional<BuilderRemark> objectionOf(const engine::builder::Objection& objection) {
  return objection.transform(remarkOf);
}
[[nodiscard]] BuilderStepBody stepBodyOf(const engine::builder::Outcome& outcome, ruleset::Index step);

}  // namespace bombowa::view
