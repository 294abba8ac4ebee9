#pragma once

#include <vector>

#include "model/catalogs.h"
#include "model/fields.h"
#include "read/context.h"

// Reads values for columns, item stats or fields. As in Marinara, an error's pointer is that of the enclosing object.
namespace bombowa::ruleset {

/// Returns whether `owner` can hold this sound number, text or boolean. If not, reports it at the spot.
bool requireFits(Context& context, const TypedValue& owner, const Node& node, const Spot& spot);

/// Reads an object that maps ids in `table` to values. An invalid cell is left out.
template <class T>
std::vector<Cell> readCells(Context& context, const Declared<T>& table, std::string_view sort, const Node& object) {
  std::vector<Cell> cells;
  cells.reserve(object.size());
  for (const Node member : object) {
    Name name = Name::keyOf(member);
    name.spot.owner = object.json();
    const std::optional<Index> column = context.resolve(name, table, sort);
    if (column && requireFits(context, table[*column], member, member.spotIn(object))) {
      cells.push_back({.column = *column, .value = *scalarOf(member)});
    }
  }
  return cells;
}

/// Limits the columns checked, since every row could lack every one. A list with more columns already has an error.
inline constexpr Index kMostColumnsAskedFor = 32;

/// Reports that the row lacks the column's cell, unless an unknown key in the row may be a misspelling of it.
void requireCell(Context& context, const Message<1>& problem, const List& list, const Column& column, const Node& row);

/// The cells of a row, which must have every required one.
std::vector<Cell> readRow(Context& context, const List& list, const Node& row);

}  // namespace bombowa::ruleset
