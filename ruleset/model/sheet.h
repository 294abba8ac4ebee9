#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/catalogs.h"
#include "model/fields.h"
#include "model/live.h"
#include "model/migrations.h"
#include "model/values.h"

namespace bombowa::ruleset {

struct Builder;

struct Untrained {
  enum class Rule : std::uint8_t { Normal, Add, Harder, Refuse };
  Rule rule = Rule::Normal;
  ValueRef amount;  ///< For Add only. `by` is stored as a Const.
};

struct Section : Declaration {
  std::optional<Untrained> untrained;
};

struct Ability : Declaration {
  std::string shortLabel;
  double min = 0, max = 0, start = 0;  ///< `start` is the file's `default`.
  std::optional<Index> section;
  std::vector<ValueRef> value;  ///< If not empty, the score is computed from these.
  std::optional<ValueRef> checkAdd;
};

/// A skill or a save.
struct Skill : Declaration {
  std::optional<Index> ability;
  std::optional<ValueRef> cap;
  std::optional<Index> section;
  Untrained untrained;  ///< The skill's own rule, or else its section's.
  bool ownsUntrained = false;
};

enum class DerivedOp : std::uint8_t { Sum, Min, Max, Multiply, Scale, StepTable, EnumTable, WordsTable };

struct TableEntry {
  std::string key;
  double value = 0;
};

struct Derived : Declaration {
  DerivedOp op = DerivedOp::Sum;
  std::optional<Index> section;
  std::optional<HideWhen> hideWhen;
  bool showsSign = false;

  std::vector<ValueRef> of;  ///< The operands. Scale and StepTable have just one.
  double multiplier = 1;     ///< For Scale only.
  Rounding round = Rounding::Down;
  StepTable steps;

  Index source = 0;  ///< EnumTable and WordsTable: a field, or a live state when `fromState`.
  bool fromState = false;
  std::vector<TableEntry> entries;  ///< In the order in which WordsTable tries them.
  double fallback = 0;
};

struct AbilityModifier {
  enum class Op : std::uint8_t { Identity, FloorHalfMinusTen, StepTable };
  Op op = Op::Identity;
  StepTable steps;
};

struct Tier : Declaration {
  double multiplier = 0;
  Rounding round = Rounding::Down;
  int flat = 0;
};

struct Advancement {
  std::vector<Index> fields;
  bool abilities = false, skills = false, saves = false;
  std::string text;
};

/// How the sheet shows the rank of a skill or a save.
enum class RankDisplay : std::uint8_t { Value, Label, Dots, Roman, Number };

/// The practice meters of trained skills.
struct Progress {
  std::string label;
  std::vector<Index> except;  ///< The sections whose skills have no meter.
};

struct Total {
  std::vector<Index> fields;
  int max = 0;
  std::string label;
};

struct SummaryList {
  Index list = 0;
  std::optional<Index> nameColumn;  ///< Absent only on the party, whose column names may be unknown.
  std::vector<Index> columns;
  std::optional<Index> groupBy, onlyWhen;
};

/// What the Game Master is shown of a sheet, besides what is always shown.
struct Summary {
  std::vector<Index> fields, derived;
  std::vector<SummaryList> lists;
};

/// A character's sheet, or the party's, which has only fields, lists, pools, advancement and a summary.
struct Sheet {
  double version = 1;
  Declared<Section> sections;
  Declared<Ability> abilities;
  Declared<Skill> skills, saves;
  Declared<Field> fields;
  Declared<Derived> derived;
  Declared<List> lists;
  Live live;
  Declared<Catalog> catalogs;  ///< All of the file's catalogs, so that each has the same index on both sheets.

  // The file puts the modifier, proficiency and tiers under `resolution`. They are kept here because evaluating a sheet
  // needs them and no override can change them.
  AbilityModifier abilityModifier;
  std::optional<ValueRef> proficiencyBonus;
  Declared<Tier> tiers;  ///< The first means untrained. Empty on the party.

  std::vector<Index> skillTiers, saveTiers;  ///< The tiers on offer: all of them where the file names none.
  double bonusMin = 0, bonusMax = 0;
  std::vector<Migration> migrations;  ///< Sorted by `from`, ascending.
  std::optional<Advancement> advancement;
  std::vector<Total> totals;
  RankDisplay rankDisplay = RankDisplay::Value;
  std::optional<Progress> progress;
  std::shared_ptr<const Builder> builder;  ///< Null when the sheet has none.
  Summary summary;  ///< `gm.sheetSummary`, or `party.summary`, which lists every field when the file has none.
};

}  // namespace bombowa::ruleset
