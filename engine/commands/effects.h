#pragma once

#include "commands/outcome.h"
#include "commands/request.h"
#include "table/state.h"

// What each operation does to one character. All have the shape of `Operation::apply`.
namespace bombowa::engine {

/// The largest `amount` of a pool or wound command.
inline constexpr int kLargestAmount = 100'000;

Outcome spendPoints(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome restorePoints(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome damagePool(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome setTemporaryPoints(const ruleset::Ruleset& rules, const Request& request, Character& character);
/// When the tag's own `now` spells the pool as it stands, the receipt's `now` for a command that is not run again.
[[nodiscard]] std::optional<Phrase> alreadyPaid(const Request& request, const Sheet& sheet);

Outcome markWounds(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome moveTrack(const ruleset::Ruleset& rules, const Request& request, Character& character);

/// "Dazed on" or "Dazed off".
[[nodiscard]] Phrase conditionText(const ruleset::Condition& condition, bool held);
Outcome switchCondition(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome setState(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome writeNote(const ruleset::Ruleset& rules, const Request& request, Character& character);

Outcome takeRest(const ruleset::Ruleset& rules, const Request& request, Character& character);

Outcome advanceField(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome advanceAbility(const ruleset::Ruleset& rules, const Request& request, Character& character);
Outcome advanceTier(const ruleset::Ruleset& rules, const Request& request, Character& character);

}  // namespace bombowa::engine
