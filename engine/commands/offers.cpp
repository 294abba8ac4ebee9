#include "commands/offers.h"

#include <algorithm>

#include "checks/subject.h"
#include "commands/check_parameters.h"
#include "commands/names.h"
#include "commands/operations.h"
#include "table/who.h"
#include "tags/receipt.h"

namespace bombowa::engine {
namespace {

using Names = std::vector<std::string>;

template <class Declarations, class Keep>
Names idsOf(const Declarations& declarations, const Keep& keep) {
  Names ids;
  for (Index at = 0; at < declarations.size(); ++at) {
    if (keep(at)) ids.push_back(declarations[at].id);
  }
  return ids;
}

template <class Declarations>
Names idsOf(const Declarations& declarations) {
  return idsOf(declarations, [](Index) { return true; });
}

template <class Items, class Name>
Names namesOf(const Items& items, const Name& name) {
  Names names;
  for (const auto& item : items) names.emplace_back(std::invoke(name, item));
  return names;
}

/// Null at a table with nobody at it. An unknown `who` falls back on the actor, whose names are likely to be theirs.
const Sheet* addressedSheet(const TableState& state, const Attributes& attributes, std::size_t actor) {
  if (attributes.find("sheet") && state.party) return &state.party->sheet;
  const std::string_view who = attributes.trimmed("who");
  const std::size_t at = who.empty() ? actor : findCharacter(state.characters, who).value_or(actor);
  return at < state.characters.size() ? &state.characters[at].sheet : nullptr;
}

Names rollableNames(const Sheet& sheet) {
  std::vector<Subjects::Named> all = Subjects(sheet.rules(), &sheet).all();
  std::ranges::stable_partition(all, [](const auto& each) { return each.subject.kind != Subject::Kind::Ability; });
  return namesOf(all, [](const Subjects::Named& each) { return withoutTagMarks(each.name); });
}

Names sheetOffers(Takes takes, const Sheet& sheet, const Attributes& attributes) {
  const auto& rules = sheet.rules();
  const auto& live = rules.live;
  switch (takes) {
    case Takes::Pool:
      return namesOf(sheet.pools(), [](const Pool& pool) { return pool.declared ? pool.key : pool.label; });
    case Takes::PlainTrack:
      return idsOf(live.tracks, [&](Index at) { return !live.tracks[at].wounds && !sheet.tracks()[at].hidden; });
    case Takes::WoundTrack: return idsOf(live.tracks, [&](Index at) { return live.tracks[at].wounds.has_value(); });
    case Takes::WoundKind: {
      const std::optional<Index> at = findTrack(sheet, attributes.trimmed("track"));
      return at && live.tracks[*at].wounds ? idsOf(live.tracks[*at].wounds->kinds) : Names();
    }
    case Takes::Condition: return idsOf(live.conditions);
    case Takes::State: return idsOf(live.states, [&](Index at) { return sheet.state(at).has_value(); });
    case Takes::StateValue: {
      const std::optional<Index> at = findState(sheet, attributes.trimmed("state"));
      return at ? namesOf(live.states[*at].values, &ruleset::Choice::value) : Names();
    }
    case Takes::Note: return idsOf(live.text);
    case Takes::AdvancingField:
      return idsOf(rules.fields,
                   [&](Index at) { return rules.advancement && std::ranges::contains(rules.advancement->fields, at); });
    case Takes::Ability: return idsOf(rules.abilities);
    case Takes::Skill: return idsOf(rules.skills);
    case Takes::Save: return idsOf(rules.saves);
    case Takes::Tier: return idsOf(rules.tiers);
    case Takes::Rollable: return rollableNames(sheet);
    default: return {};
  }
}

}  // namespace

std::vector<std::string> offersFor(Takes takes, const TableState& state, const Attributes& attributes,
                                   std::size_t actor) {
  const auto& rules = *state.rules;
  switch (takes) {
    case Takes::Yes: return {"yes"};
    case Takes::OnOrOff: return {"on", "off"};
    case Takes::Operation: {
      Names names = namesOf(operations(), &Operation::name);
      names.erase(std::ranges::unique(names).begin(), names.end());
      return names;
    }
    case Takes::Character: {
      Names names = namesOf(state.characters, [](const Character& each) { return withoutTagMarks(each.name); });
      if (!names.empty()) names.emplace_back("party");
      return names;
    }
    case Takes::SharedSheet: return state.party ? Names{"party"} : Names();
    case Takes::Rest: return idsOf(rules.rests);
    case Takes::Clock: return namesOf(state.clocks, &Clock::name);
    case Takes::ClockSize:
      return rules.clocks ? namesOf(rules.clocks->sizes, [](int size) { return std::to_string(size); }) : Names();
    case Takes::Difficulty:
      return namesOf(rules.resolution.ladder, [](const auto& step) { return withoutTagMarks(step.label); });
    case Takes::Mode: return {"advantage", "disadvantage"};
    case Takes::Rethrow: return rethrowIds(rules);
    case Takes::Payment: return leastPayments(rules);
    default: {
      const Sheet* sheet = addressedSheet(state, attributes, actor);
      return sheet ? sheetOffers(takes, *sheet, attributes) : Names();
    }
  }
}

}  // namespace bombowa::engine
