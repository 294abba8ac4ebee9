#pragma once

#include <initializer_list>

#include "model/fields.h"
#include "read/context.h"
#include "read/messages.h"

// Fields, columns and item stats: reading them, and naming them.
namespace bombowa::ruleset {

/// A list of allowed types. An empty list allows any type.
using FieldTypes = std::initializer_list<FieldType>;

/// Reads a field, column or stat, except its `pick`, which needs the rest of the sheet.
void readTypedValue(Context& context, TypedValue& value, const Node& node);

/// Reads the `values` and `valueLabels` of an enum or a state. If any value is faulty or repeated, uses are not
/// checked.
[[nodiscard]] std::vector<Choice> readChoices(Context& context, const Declaration& owner, const Node& node,
                                              bool blameList);

/// Whether the node has the JSON type in which such a value is stored. Reports it when not.
bool requireComparable(Context& context, const TypedValue& value, const Node& node, const Spot& spot,
                       const Message<3>& problem = problem::kComparedWithWrongType);

[[nodiscard]] bool hasType(const TypedValue& value, FieldTypes types);
void reportWrongValueType(Context& context, const Name& name, const TypedValue& found, FieldTypes wanted,
                          const std::vector<std::string_view>& fitting);

/// Resolves the name of a field, column or stat that must have one of these types.
template <class T>
std::optional<Index> resolveTyped(Context& context, const Name& name, const Declared<T>& table, std::string_view sort,
                                  FieldTypes types) {
  const std::optional<Index> index = context.resolve(name, table, sort);
  context.narrowOffers(name, [&](std::string_view id) {
    const std::optional<Index> offered = table.find(id);
    return !offered || hasType(table[*offered], types);
  });
  if (!index || hasType(table[*index], types)) return index;
  if (!context.trusts(table[*index])) return std::nullopt;
  std::vector<std::string_view> fitting;
  for (const T& each : table) {
    if (hasType(each, types) && !each.id.empty()) fitting.push_back(each.id);
  }
  reportWrongValueType(context, name, table[*index], types, fitting);
  return std::nullopt;
}

inline std::optional<Index> resolveColumn(Context& context, const Name& name, const List& list, FieldTypes types = {}) {
  return resolveTyped(context, name, list.columns, "columns", types);
}

}  // namespace bombowa::ruleset
