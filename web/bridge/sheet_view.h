#pragma once

#include <cstdint>
#include <span>

#include "json/writer.h"
#include "table/state.h"

// A sheet, ready to draw. The types are in api/sheet.ts.
namespace bombowa::bridge {

/// What fields and columns offer to choose from can be most of a view, and only their inputs show it.
enum class Offers : std::uint8_t { Listed, LeftEmpty };

void writeSheetView(json::Writer& out, const ruleset::Ruleset& rules, const engine::Character& character,
                    Offers offers = Offers::Listed);

/// The members that show what changes in play: pools, tracks, states, conditions and notes.
void writeLiveMembers(json::Writer& out, const engine::Sheet& sheet);

/// The members `id` and `label`.
json::Writer& writeNames(json::Writer& out, const ruleset::Declaration& declared);
/// An object of just those.
void writeNamed(json::Writer& out, const ruleset::Declaration& declared);
void writeChoices(json::Writer& out, std::span<const ruleset::Choice> choices);
/// The members that say what a field or a column can hold, but for its names. `max` stands in for a number's own.
void writeValueRules(json::Writer& out, const engine::Sheet& sheet, const ruleset::TypedValue& rules, double max,
                     Offers offers = Offers::Listed);

/// An array with an object for each declaration that `keep(Index)` lets through: its names, and the members that
/// `writeMembers(Index)` adds.
template <class Declarations, class Keep, class WriteMembers>
void writeEach(json::Writer& out, const Declarations& declarations, const Keep& keep,
               const WriteMembers& writeMembers) {
  out.beginArray();
  for (ruleset::Index at = 0; at < declarations.size(); ++at) {
    if (!keep(at)) continue;
    writeNames(out.beginObject(), declarations[at]);
    writeMembers(at);
    out.endObject();
  }
  out.endArray();
}

}  // namespace bombowa::bridge
