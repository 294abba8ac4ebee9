#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// A build read against the rules, once: every id becomes a position, so that evaluating looks up no text. It points
/// into both, which must outlive it.
struct IndexedBuild {
  struct Training {
    Index tier = 0;
    double bonus = 0;
  };
  struct FieldValue {
    const Scalar* shown = nullptr;
    double number = 0;
    std::optional<Index> ability;  ///< The one that an enum's value names.
  };
  /// By column; null where the row has no cell.
  using Cells = std::vector<const Scalar*>;
  struct Rows {
    bool hidden = false;
    std::vector<Cells> cells;
  };

  IndexedBuild(const ruleset::Sheet& rules, const Build& build);
  IndexedBuild(const IndexedBuild&) = delete;
  IndexedBuild& operator=(const IndexedBuild&) = delete;

  /// For a rule on a field, which is every rule but that of a live text.
  [[nodiscard]] bool hides(const std::optional<ruleset::HideWhen>& rule) const;

  std::vector<double> scores;
  std::vector<Training> skills, saves;
  std::vector<FieldValue> fields;
  std::vector<Rows> lists;
  /// For each derived value that is a table of texts: its result, or one result for each value of its state.
  std::vector<std::vector<double>> tableResults;

 private:
  [[nodiscard]] Cells cellsOf(const ruleset::List& list, const Row& row);

  std::deque<Scalar> computedCells_;
};

/// Of a table of texts. Null when its default applies.
[[nodiscard]] const ruleset::TableEntry* entryFor(const ruleset::Derived& derived, std::string_view source);

[[nodiscard]] bool hiddenBy(const ruleset::HideWhen& rule, const Scalar& subject);

/// `otherwise` when the cell is absent or no number.
[[nodiscard]] double numberIn(const Scalar* cell, double otherwise = 0);
/// Empty when the cell is absent or no text.
[[nodiscard]] std::string_view textIn(const Scalar* cell);
/// The cell, else the column's default, else null.
[[nodiscard]] const Scalar* cellOrDefault(const ruleset::Column& column, const Scalar* cell);
/// The cell if it is a number, else the column's default, else 0.
[[nodiscard]] double numberCell(const ruleset::Column& column, const Scalar* cell);

[[nodiscard]] std::optional<Index> findChoice(const std::vector<ruleset::Choice>& choices, std::string_view value);

}  // namespace bombowa::engine
