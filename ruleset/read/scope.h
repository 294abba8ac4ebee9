#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "model/ruleset.h"
#include "read/context.h"
#include "read/messages.h"
#include "read/trace.h"
#include "read/typed_values.h"

namespace bombowa::ruleset {

/// The sheet against which names are read, a character's or the party's, and what is known of it so far.
struct Scope {
  struct SkillReader {
    Index derived = 0;
    text::Span operand;
  };

  Context& context;
  const Ruleset& rules;
  const Sheet& sheet;

  /// If true, faults are only warnings, because Marinara does not check this part of this file's party.
  bool lenient = false;
  Declared<Declaration> poolGroups;
  std::vector<SkillReader> skillReaders;  ///< The derived values that read a skill or a save, in order.
  std::size_t skillReadersReported = 0;
  std::optional<Trace> liveTrace;  ///< Present once derived values and caps are read.
  std::unordered_set<const Declaration*> hiddenAndRead;

  std::optional<Index> field(const Name& name, FieldTypes types = {}) const {
    return resolveTyped(context, name, sheet.fields, "fields", types);
  }
  std::optional<Index> ability(const Name& name) const { return context.resolve(name, sheet.abilities, "abilities"); }
  std::optional<Index> list(const Name& name) const { return context.resolve(name, sheet.lists, "lists"); }
  std::optional<Index> pool(const Name& name) const { return context.resolve(name, sheet.live.pools, "pools"); }
  std::optional<Index> track(const Name& name) const { return context.resolve(name, sheet.live.tracks, "tracks"); }
  std::optional<Index> state(const Name& name) const { return context.resolve(name, sheet.live.states, "states"); }
  std::optional<Index> group(const Name& name) const { return context.resolve(name, poolGroups, "groups"); }

  /// Returns whether the track's being a wound track matches `wanted`. A definite mismatch is reported at the spot.
  bool requireWounds(bool wanted, Index index, const Spot& spot) const {
    const Track& found = sheet.live.tracks[index];
    if (found.wounds.has_value() == wanted) return true;
    if (context.trusts(found))
      context.report((wanted ? problem::kNotWoundTrack : problem::kNotPlainTrack)(found.id), spot);
    return false;
  }

  /// Resolves the name of a pool that must start full.
  std::optional<Index> fullPool(const Node& name) const {
    const std::optional<Index> index = pool(name);
    if (index && sheet.live.pools[*index].startsEmpty) context.report(problem::kPoolStartsEmpty(name.json()), name);
    return index;
  }
};

}  // namespace bombowa::ruleset
