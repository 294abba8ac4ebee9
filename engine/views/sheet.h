#pragma once

#include <cstdint>
#include <variant>

#include "sheet/table_state.h"
#include "views/live.h"

namespace bombowa::view {

using Scalar = ruleset::Scalar;

/// The number that a check rolls with now, where wounds, adjustments or the pool's limits change the sheet's own.
struct NumberInPlay {
  double number = 0;
  std::string text;
};

struct AbilityView {
  Spread<Named> named;
  std::optional<std::string> short_;
  double score = 0, modifier = 0;
  /// The score that is stored in the build. `score` differs from it while an item changes the ability.
  double ownScore = 0;
  /// The modifier as the ruleset's dice use it: `+2`, `3 dice` or `45`.
  std::string text;
  std::optional<NumberInPlay> inPlay;
  double min = 0, max = 0;
  /// Whether the score comes from a formula, and so cannot be edited.
  bool computed = false;
};

/// A skill or a save.
struct SkillView {
  struct Parts {
    double ability = 0, training = 0, bonus = 0, untrained = 0;
  };
  Spread<Named> named;
  /// The label of the ability that the skill or save uses.
  std::optional<std::string> ability;
  Named tier;
  bool trained = false;
  double number = 0;
  /// `number` as the ruleset's dice use it. A dash when the check would be refused.
  std::string text;
  std::optional<NumberInPlay> inPlay;
  /// The terms that add up to `uncapped`.
  Parts parts;
  double uncapped = 0;
  std::optional<double> cap;
  /// The rule for rolling untrained that applies to this character. It is `normal` if they are trained.
  ruleset::Untrained::Rule untrained{};
  /// The rank as `sheet.rankDisplay` shows it, such as `●●○`. `null` if the sheet shows `text` instead.
  std::optional<std::string> rank;
  /// The percentage on the practice meter. `null` if this skill cannot take practice.
  std::optional<int> practice;
};

/// What a field or a list's column may hold. If a field shares one of the `totals` with others, its `max` is lowered to
/// what they leave.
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
  /// The value used when none is stored.
  Scalar blank;
  Spread<std::variant<Boolean, Number, Text, Dice, Enum>> typed;
};

struct FieldView {
  Spread<ValueRules> rules;
  Scalar value;
  /// The value formatted for display, such as an enum's label, `yes` or `no`.
  std::string text;
  /// Whether this is a party field that `fromMembers` fills in.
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
  /// Whether the column has a `roll`, so that dice can fill its cells.
  bool rolls = false;
};

struct RowView {
  struct Cell {
    std::optional<Scalar> value;
    std::string text;
    /// Whether the row's catalog entry computes this cell from the sheet.
    bool scaled = false;
  };
  struct Check {
    std::string id, name;
    std::optional<std::string> label;
    double number = 0;
    std::string text;
    std::optional<NumberInPlay> inPlay;
  };
  /// One cell for each column. `value` is `null` if there is neither a stored cell nor a default.
  std::vector<Cell> cells;
  /// The row's checks. To roll one, use its `name` as a check's `skill`.
  std::vector<Check> checks;
  /// The key of this row's pool.
  std::optional<std::string> pool;
  /// The heading that the list's `display.by` groups this row under.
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
  /// Whether the list has `checks`. A row has none while its name is empty or the same as another row's.
  bool rolls = false;
  int maxItems = 0;
  std::vector<ColumnView> columns;
  std::vector<RowView> rows;
};

/// One section of a sheet. Whatever names no section goes in a last one, whose `id` and `label` are `null`.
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
  /// The sections that are not empty.
  std::vector<SectionView> sections;
  Spread<LiveView> live;
  std::vector<Named> rests;
  /// The proficiency tiers that an edit form offers for skills and for saves.
  std::vector<Named> skillTiers, saveTiers;
  Bounds bonusRange;
  /// The ruleset's name for the practice meters, if it gives one.
  std::optional<std::string> practiceLabel;
};

/// Whether a view lists the choices of its fields and columns. They can be most of its size, and only inputs need them.
enum class Offers : std::uint8_t { Listed, LeftEmpty };

[[nodiscard]] SheetView sheetViewOf(const ruleset::Ruleset& rules, const engine::Character& character,
                                    Offers offers = Offers::Listed);
/// Makes the view of a field's or column's rules. For a number, `max` replaces the declared maximum.
[[nodiscard]] ValueRules valueRulesOf(const engine::Sheet& sheet, const ruleset::TypedValue& rules, double max,
                                      Offers offers = Offers::Listed);

}  // namespace bombowa::view
