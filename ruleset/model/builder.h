#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/grants.h"

// The model of a builder, included only by builder code. Indexes are always in range, but other rules may be broken:
// Marinara does not check the builder of some parties, so faults there are only warnings.
namespace bombowa::ruleset::builder {

struct Stamp {
  enum class Source : std::uint8_t { Value, ParentId, ParentLabel, ParentFilter };
  /// A column id, not an index, because its position differs between the lists that the catalog feeds.
  std::string column;
  Source source = Source::Value;
  Scalar value;
  Index filter = 0;
};

struct CatalogStep : PickRules {
  struct Within {
    Index step = 0, filter = 0;
  };
  struct UpTo {
    Index filter = 0;
    ValueRef value;
    std::optional<Index> perFilter;
    std::string prefix;
  };
  int min = 0, max = 0;
  std::optional<ValueRef> countFrom;
  std::optional<Index> field;
  std::optional<Within> within;
  std::optional<UpTo> upTo;
  std::vector<Stamp> stamps;
  double price = 0;
  std::optional<Index> priceFilter;
  std::optional<Index> readsBefore;  ///< The index of the step that `reads.before` names.
  bool takesAll = false;
};

struct FieldsStep {
  struct Question {
    Index field = 0;
    bool optional = false, unansweredAtDefault = false, inTotal = false;
    std::optional<ValueRef> shownWhen;
  };
  std::vector<Question> questions;
  std::optional<int> totalMax;
};

struct CreationDice {
  int count = 1, sides = 6, keep = 1, add = 0, multiplier = 1;
};

enum class Method : std::uint8_t { PointBuy, StandardArray, Roll, Rolls, Manual };
inline constexpr std::array<std::string_view, 5> kMethodNames{"pointBuy", "standardArray", "roll", "rolls", "manual"};

struct AbilitiesStep {
  std::vector<Index> abilities;
  std::vector<Method> methods;
  std::optional<Method> firstMethod;

  int budget = 0;
  double lowestBought = 0;
  std::vector<int> costs;  ///< The cost of `lowestBought` and of each score above it.
  std::vector<double> array;
  CreationDice freeDice;
  std::vector<CreationDice> ownDice;  ///< One for each of `abilities`.
  std::optional<double> typedMin, typedMax;
};

struct DotGroup : Declaration {
  struct Column {
    Index list = 0, column = 0;
  };
  std::vector<Target> targets;
  std::optional<ValueRef> base, budget;
  ValueRef min, max;
  std::vector<Column> rows;
};

inline constexpr double kMostDots = 10'000, kLargestDotBudget = 1'200'000, kLargestPoolBudget = 100'000;

struct AllocateStep {
  Declared<DotGroup> groups;
  std::vector<int> priorities;
  bool annotated = false;
};

struct Cost {
  enum class Kind : std::uint8_t { Flat, PerRank, Table, Unpriced };
  Kind kind = Kind::Unpriced;
  double rate = 0;
  std::vector<ruleset::Step> table;  ///< Ratings, each with its total price.
};

struct Offer : Declaration {
  enum class Form : std::uint8_t { Raise, Lower, BothWays, Own, Exchange };
  struct OtherCost {
    ValueRef when;
    Cost cost;
  };
  Form form = Form::Raise;
  Target target;
  double min = 0, max = 0;
  Cost cost;
  std::vector<OtherCost> overrides;
  std::optional<double> baseline;
  std::vector<std::string> tags;
  std::optional<ValueRef> when, minFrom, maxFrom;
  std::vector<double> allowedRatings;  ///< In ascending order.

  Target source;  ///< This member and those below are used only by an Exchange.
  int units = 1, gain = 1;
  double floor = 0;
};

struct SpendStep {
  Declared<Offer> offers;
};

struct RowPrice {
  struct Other {
    std::string prefix;
    Index cell = 0;
    std::optional<double> whole;
    double times = 1;
  };
  std::optional<Index> column;
  double times = 1, add = 0;  ///< A fixed price is stored in `add`.
  std::vector<Other> overrides;
};

struct RowsStep {
  Index list = 0;
  std::vector<Index> columns, required;
  int min = 0, max = 0;
  std::optional<ValueRef> countFrom;
  std::vector<Cell> defaults;
  RowPrice price;
  std::optional<Index> from;  ///< The catalog that rows can be copied from.
};

/// The step at which the entries that picks leave open are chosen from a catalog.
struct ChoicesStep {
  Index catalog = 0;
};

struct TrainedStep {
  std::vector<TrainingChoice> choices;  ///< The step's own, besides those that picks give.
};

struct MarkStep {
  struct Filter {
    Index column = 0;
    std::optional<Scalar> equals;  ///< If absent, the cell must be a number of `atLeast` or more.
    double atLeast = 0;
  };
  Index list = 0, column = 0;
  std::vector<Filter> filters;
  int max = 0;
  std::optional<ValueRef> countFrom;
};

struct CreationRoll : Declaration {
  Target target;  ///< A number field or an ability.
  CreationDice dice;
  int best = 1;
  std::optional<ValueRef> floor;
  std::optional<CreationDice> gain;
};

struct RollStep {
  Declared<CreationRoll> rolls;
  bool retry = false;
};

struct InitializeStep {
  /// Exactly one of `value`, `read` and `remaining` is set.
  struct Write {
    Index field = 0;
    std::optional<Scalar> value;
    std::optional<ValueRef> read;
    std::optional<Index> remaining;  ///< A pool of the builder.
  };
  std::vector<Write> writes;
  std::optional<Index> readsBefore;
};

/// A kit of `items.startingGear`, as the builder lists it. Each line is a text such as "Torch ×3".
struct ListedKit : Declaration {
  struct Option {
    std::string label;
    std::vector<std::string> lines;
    std::optional<ValueRef> offeredWhen;
  };
  struct Choice {
    std::string label;
    std::vector<Option> options;
  };
  std::string summary, group;
  std::optional<ValueRef> fits;  ///< The kit suits a character for whom this is `fitsFrom` or more.
  double fitsFrom = 0;
  std::vector<std::string> lines;
  std::vector<Choice> choices;
};

struct GearStep {
  std::vector<ListedKit> kits;
  bool strict = false;
};

/// A step that is too faulty to run. Only a party's builder can have one in play.
struct NotSimulated {};

enum class StepKind : std::uint8_t {
  Catalog,
  Fields,
  Abilities,
  Allocate,
  Spend,
  Rows,
  Choices,
  Trained,
  Mark,
  Roll,
  Initialize,
  StartingGear,
};

struct Step : Declaration {
  StepKind kind = StepKind::Catalog;
  std::string kindName;
  std::optional<ValueRef> when, requiredWhen;
  std::optional<Index> pool;  ///< The pool that pays for the step's purchases, picks or rows.
  std::variant<NotSimulated, CatalogStep, FieldsStep, AbilitiesStep, AllocateStep, SpendStep, RowsStep, ChoicesStep,
               TrainedStep, MarkStep, RollStep, InitializeStep, GearStep>
      body;

  /// Returns the step's body if it has this type, and otherwise null.
  template <class Body>
  [[nodiscard]] const Body* as() const {
    return std::get_if<Body>(&body);
  }
};

struct PointPool : Declaration {
  struct Cap {
    std::string tag;
    double maxCredit = 0;
  };
  ValueRef budget;
  double creditLimit = 0;
  std::vector<Cap> caps;
};

struct Profile : Declaration {
  struct Budget {
    Index pool = 0;
    ValueRef value;
  };
  ValueRef when;
  std::vector<Index> steps;
  std::vector<Budget> budgets;
};

struct Constraint : Declaration {
  enum class Kind : std::uint8_t { Value, Rows, Distinct, Approved };
  Kind kind = Kind::Value;
  std::optional<Index> step;
  std::optional<ValueRef> when, min, max;
  ValueRef value;
  Index list = 0, field = 0;
  std::optional<Index> column, sum;  ///< `column` is the column that is compared, or whose cells must differ.
  std::optional<Scalar> equals;
  std::optional<double> below, above;
};

}  // namespace bombowa::ruleset::builder

namespace bombowa::ruleset {

struct Builder {
  Declared<builder::Step> steps;
  Declared<builder::PointPool> pools;
  Declared<builder::Profile> profiles;
  Declared<builder::Constraint> constraints;
};

}  // namespace bombowa::ruleset
