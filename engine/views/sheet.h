#pragma once

#include <cstdint>
#include <variant>

#include "sheet/table_state.h"
#include "views/live.h"

namespace bombowa::view {

using Scalar = ruleset::Scalar;

struct AbilityView {
  Spread<Named> named;
  std::optional<std::string> short_;
  double score = 0, modifier = 0;
  /// The modifier as the ruleset's dice use it: `+2`, `3 dice` or `45`.
  std::string text;
  double min = 0, max = 0;
  /// Its score comes from a formula, and cannot be edited.
  bool computed = false;
};

/// A skill or a save.
struct SkillView {
  struct Parts {
    double ability = 0, training = 0, bonus = 0, untrained = 0;
  };
  Spread<Named> named;
  /// The label of its ability.
  std::optional<std::string> ability;
  Named tier;
  bool trained = false;
  double number = 0;
  /// `number` as the ruleset's dice use it. A dash when the check would be refused.
  std::string text;
  /// These add up to `uncapped`.
  Parts parts;
  double uncapped = 0;
  std::optional<double> cap;
  /// The rule in force on this character, so `normal` once trained.
  ruleset::Untrained::Rule untrained{};
};

/// What a field or a list's column may hold. A field's `max` is lowered to what its `totals` leave it.
struct ValueRules {
  struct Number {
    static constexpr std::string_view type = "number";
    double min = 0, max = 0;
    bool integer = false;
  };
  struct Text {
    enum class Type : std::uint8_t { Text, Longtext };
    Type type{};
    int maxLength = 0;
    std::vector<std::string> suggestions;
    std::optional<double> pick;
  };
  struct Dice {
    static constexpr std::string_view type = "dice";
    int maxLength = 0;
    std::string example;
  };
  struct Enum {
    static constexpr std::string_view type = "enum";
    std::vector<Choice> values;
  };
  struct Boolean {
    static constexpr std::string_view type = "boolean";
  };
  Spread<Named> named;
  /// Its value when none is stored.
  Scalar blank;
  Spread<std::variant<Boolean, Number, Text, Dice, Enum>> typed;
};

struct FieldView {
  Spread<ValueRules> rules;
  Scalar value;
  /// The value for reading: an enum's label, `yes` or `no`.
  std::string text;
  /// A party field that `fromMembers` fills in.
  bool computed = false;
};

struct DerivedView {
  Spread<Named> named;
  double value = 0;
  std::string text;
};

struct ColumnView {
  Spread<ValueRules> rules;
  bool required = false, computed = false;
  /// It has a `roll`.
  bool rolls = false;
};

struct RowView {
  struct Cell {
    std::optional<Scalar> value;
    std::string text;
    /// Its catalog entry works it out.
    bool scaled = false;
  };
  struct Check {
    std::string id, name;
    std::optional<std::string> label;
    double number = 0;
    std::string text;
  };
  /// One for each column. `value` is `null` where there is neither a cell nor a default.
  std::vector<Cell> cells;
  /// `name` is what a check's `skill` is set to.
  std::vector<Check> checks;
  /// The key of this row's pool.
  std::optional<std::string> pool;
  /// What the list's `display.by` files it under.
  std::optional<std::string> heading;
};

struct ListView {
  Spread<Named> named;
  std::optional<std::string> tab;
  /// The id of the column that names a row.
  std::optional<std::string> nameColumn;
  /// The id of the column to draw as a tick.
  std::optional<std::string> markColumn;
  /// The id of the column whose numbers order the headings.
  std::optional<std::string> byColumn;
  /// The id of the column that gives a row's pool its maximum.
  std::optional<std::string> poolColumn;
  /// It has `checks`. A row lacks them while its name is empty, or another row's too.
  bool rolls = false;
  int maxItems = 0;
  std::vector<ColumnView> columns;
  std::vector<RowView> rows;
};

/// `id` and `label` are `null` on the last section, which holds whatever names none.
struct SectionView {
  std::optional<std::string> id, label;
  std::vector<AbilityView> abilities;
  std::vector<SkillView> skills, saves;
  std::vector<FieldView> fields;
  std::vector<DerivedView> derived;
  std::vector<ListView> lists;
};

/// A character's sheet or the party's, evaluated and ready to draw. What the ruleset hides is left out.
struct SheetView {
  struct Bounds {
    double min = 0, max = 0;
  };
  std::string name;
  /// Only those with something in them.
  std::vector<SectionView> sections;
  Spread<LiveView> live;
  std::vector<Named> rests;
  /// What an edit form offers.
  std::vector<Named> skillTiers, saveTiers;
  Bounds bonusRange;
};

/// What fields and columns offer to choose from can be most of a view, and only their inputs show it.
enum class Offers : std::uint8_t { Listed, LeftEmpty };

[[nodiscard]] SheetView sheetViewOf(const ruleset::Ruleset& rules, const engine::Character& character,
                                    Offers offers = Offers::Listed);
/// `max` stands in for a number's own.
[[nodiscard]] ValueRules valueRulesOf(const engine::Sheet& sheet, const ruleset::TypedValue& rules, double max,
                                      Offers offers = Offers::Listed);

}  // namespace bombowa::view
