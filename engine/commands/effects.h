#pragma once

#include "commands/request.h"
#include "rules/operations.h"
#include "sheet/table_state.h"
#include "tags/receipt.h"

// For each form of a sheet tag, the function that looks up its names and calls the typed operation.
namespace bombowa::engine {

Outcome changePool(ChangePool::How how, const Request& request, Character& character);
/// When the tag's own `now` spells the pool as it stands, the receipt's `now` for a command that is not run again.
[[nodiscard]] std::optional<Phrase> alreadyPaid(const Request& request, const Sheet& sheet);

Outcome markWounds(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome moveTrack(const ruleset::Ruleset& rules, const Request& request, Character& character);

Outcome switchCondition(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome setState(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome writeNote(const ruleset::Ruleset& rules, const Request& request, Character& character);

Outcome takeRest(const ruleset::Ruleset& rules, const Request& request, Character& character);

Outcome advanceField(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome advanceAbility(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome advanceTier(const ruleset::Ruleset& rules, const Request& request, Character& character);

}  // namespace bombowa::engine
