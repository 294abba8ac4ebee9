#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/values.h"

namespace bombowa::ruleset {

enum class FieldType : std::uint8_t { Number, Text, LongText, Boolean, Enum, Dice };

/// What a field, a list's column and an item's stat share.
struct TypedValue : Declaration {
  FieldType type = FieldType::Number;
  std::optional<Scalar> declaredDefault;  ///< As written.
  Scalar blank;  ///< The default; without one 0 held to min..max, false, the first value or "".

  double min = 0, max = 0;               ///< Number.
  bool integer = true;                   ///< Number.
  int maxLength = 0;                     ///< Text and LongText, in UTF-16 units; 40 for Dice.
  std::vector<std::string> suggestions;  ///< Text.
  std::optional<ValueRef> pick;          ///< Text.
  std::vector<Choice> values;            ///< Enum.
  std::string example;                   ///< Dice.
};

struct Field : TypedValue {
  std::optional<Index> section;
  std::optional<HideWhen> hideWhen;
};

struct ColumnRoll {
  int count = 0;
  std::optional<Index> sidesColumn;  ///< When present, the cell that gives the sides.
  ValueRef sides;                    ///< Otherwise this; a plain number is a Const.
};

struct Column : TypedValue {
  bool required = false;
  std::optional<ColumnRoll> roll;
  std::vector<Index> sum;  ///< Not empty: the cell is computed from these columns.
};

struct RowPools {
  Index nameColumn = 0, maxColumn = 0;
  std::optional<Index> rechargeColumn;
};

/// `label` is empty when the file gives none.
struct RowCheck : Declaration {
  Index nameColumn = 0, ratingColumn = 0;
  std::optional<Index> ability;
  std::string stance;  ///< An id among the base resolution's stances, or empty.
};

struct ListDisplay {
  std::string tab;
  std::optional<Index> byColumn;
  std::vector<std::string> byLabels;
  std::optional<Index> markColumn;
};

struct List : Declaration {
  int maxItems = 0;
  Declared<Column> columns;
  std::optional<Index> section;
  std::optional<HideWhen> hideWhen;
  std::optional<RowPools> pools;
  Declared<RowCheck> checks;
  ListDisplay display;
};

}  // namespace bombowa::ruleset
