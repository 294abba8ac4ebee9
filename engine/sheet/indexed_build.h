#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// A build with every id resolved to an index, so that evaluation looks up no strings. It points into the rules and the
/// build, which must outlive it.
struct IndexedBuild {
  struct Training {
    Index tier = 0;
    double bonus = 0;
  };
  struct FieldValue {
    const Scalar* shown = nullptr;
    double number = 0;
    std::optional<Index> ability;  ///< The ability that an enum's value names.
  };
  /// A row's cells by column, with null where the row has no cell.
  using Cells = std::vector<const Scalar*>;
  struct Rows {
    bool hidden = false;
    std::vector<Cells> cells;
  };

  IndexedBuild(const ruleset::Sheet& rules, const Build& build);
  IndexedBuild(const IndexedBuild&) = delete;
  IndexedBuild& operator=(const IndexedBuild&) = delete;

  /// Whether a `hideWhen` rule that tests a field hides its owner. Only the rule of a live text can test anything else.
  [[nodiscard]] bool hides(const std::optional<ruleset::HideWhen>& rule) const;

  std::vector<double> scores;
  std::vector<Training> skills, saves;
  std::vector<FieldValue> fields;
  std::vector<Rows> lists;
  /// For each derived value that looks up a text in a table: its result, or one result for each value of its state.
  std::vector<std::vector<double>> tableResults;

 private:
  [[nodiscard]] Cells cellsOf(const ruleset::List& list, const Row& row);

  std::deque<Scalar> computedCells_;
};

/// Finds the entry for `source` in a derived value's table of texts. Returns null if the table's default applies.
[[nodiscard]] const ruleset::TableEntry* entryFor(const ruleset::Derived& derived, std::string_view source);

[[nodiscard]] bool hiddenBy(const ruleset::HideWhen& rule, const Scalar& subject);

/// The cell's number, or `otherwise` if the cell is absent or is not a number.
[[nodiscard]] double numberIn(const Scalar* cell, double otherwise = 0);
/// The cell's text, or empty if the cell is absent or is not a text.
[[nodiscard]] std::string_view textIn(const Scalar* cell);
/// The cell, else the column's default, else null.
[[nodiscard]] const Scalar* cellOrDefault(const ruleset::Column& column, const Scalar* cell);
/// The cell if it is a number, else the column's default, else 0.
[[nodiscard]] double numberCell(const ruleset::Column& column, const Scalar* cell);

[[nodiscard]] std::optional<Index> findChoice(const std::vector<ruleset::Choice>& choices, std::string_view value);

}  // namespace bombowa::engine
