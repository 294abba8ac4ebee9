#include "commands/effects.h"
#include "commands/names.h"

namespace bombowa::engine {

Phrase conditionText(const ruleset::Condition& condition, bool held) {
  return Phrase::of(held ? "{0} on" : "{0} off", {condition.label});
}

Outcome switchCondition(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  const auto& conditions = character.sheet.rules().live.conditions;
  const std::optional<Index> at = findNamed(conditions, request.text("condition"));
  if (!at) return refuse(Reason::UnknownCondition);
  const bool held = request.text("state") == "on";
  changeLive(character, [&](LiveState& live) { storeCondition(live, conditions[*at], held); });
  return conditionText(conditions[*at], held);
}

Outcome setState(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  const std::optional<Index> at = findState(character.sheet, request.text("state"));
  if (!at) return refuse(Reason::UnknownState);
  const auto& state = character.sheet.rules().live.states[*at];
  const std::optional<Index> value = findStateValue(state, request.text("value"));
  if (!value) return refuse(Reason::UnknownValue);
  changeLive(character, [&](LiveState& live) { storeState(live, state, *value); });
  return text::concat({state.label, " ", state.values[*value].label});
}

Outcome writeNote(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  const auto& notes = character.sheet.rules().live.text;
  const std::optional<Index> at = findNamed(notes, request.text("field"));
  if (!at) return refuse(Reason::UnknownField);
  const auto& note = notes[*at];
  const std::string_view kept = text::cutUtf16(request.text("value"), static_cast<std::size_t>(note.maxLength));
  changeLive(character, [&](LiveState& live) { storeNote(live, note, kept); });
  return kept.empty() ? Phrase::of("{0} cleared", {note.label}) : Phrase::joined({note.label, kept}, ": ");
}

}  // namespace bombowa::engine
