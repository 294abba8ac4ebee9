#pragma once

#include <vector>

#include "model/catalogs.h"
#include "model/fields.h"
#include "read/context.h"

// Values written for columns, item stats or fields. Marinara blames the object that holds them, and so do the pointers.
namespace bombowa::ruleset {

/// Whether a sound number, text or boolean is one that `owner` can hold. Reports it at the spot when not.
bool requireFits(Context& context, const TypedValue& owner, const Node& node, const Spot& spot);

/// An object from ids in `table` to values. A cell that is refused is left out.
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

/// Each row could lack each column. A list with more than this has its error already.
inline constexpr Index kMostColumnsAskedFor = 32;

/// Reports that the row lacks the column's cell, unless a key that is no column may have been meant for it.
void requireCell(Context& context, const Message<1>& problem, const List& list, const Column& column, const Node& row);

/// The cells of a row, which must have every required one.
std::vector<Cell> readRow(Context& context, const List& list, const Node& row);

}  // namespace bombowa::ruleset
