#include <array>
#include <utility>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/call.h"
#include "scoreboard/run/render.h"

namespace bombowa::scoreboard {
namespace {

Result listObjectives(Call& call) {
  return call.tellList(call.state().objectives().names(), note::kObjectives, note::kNoObjectives);
}

Result addObjective(Call& call) {
  const Word& name = call.argument<Word>(0);
  if (call.state().objectives().find(name.text) != nullptr) {
    return call.fail(problem::kObjectiveExists, name.at, name.text);
  }
  auto title = call.has(2) ? render(call, call.argument<Text>(2)) : RichText(name.text);
  if (!title || !call.hasRoomForText(name.text.size() + title->footprint())) return std::nullopt;
  call.state().rewrite(call.state().addObjective(name.text, call.argument<Criterion>(1)).displayName,
                       *std::move(title));
  call.tell(note::kObjectiveAdded, name.text);
  return countOf(call.state().objectives().size());
}

Result removeObjective(Call& call) {
  State& state = call.state();
  Objective* objective = call.objective(0);
  if (objective == nullptr || !call.afford(state.holders().places() + state.objectives().size())) return std::nullopt;
  call.tell(note::kObjectiveRemoved, objective->name);
  state.removeObjective(*objective);
  return countOf(state.objectives().size());
}

Result setDisplay(Call& call) {
  const std::size_t slot = slotOfName(call.choice(0));
  const std::string_view slotName = kSlotNames.at(call.choice(0));
  const Objective* objective = nullptr;
  if (call.has(1)) {
    objective = call.objective(1);
    if (objective == nullptr) return std::nullopt;
  }
  const std::string_view name = objective == nullptr ? std::string_view() : objective->name;
  if (call.state().shownIn(slot) == objective) {
    return call.fail(objective == nullptr ? problem::kSlotEmpty : problem::kSlotUnchanged, call.step().lastTokenAt,
                     slotName, name);
  }
  call.state().show(slot, objective);
  call.tell(objective == nullptr ? note::kSlotCleared : note::kSlotSet, slotName, name);
  return 0;
}

Result setDisplayName(Call& call) {
  Objective* objective = call.objective(0);
  auto title = objective == nullptr ? std::nullopt : render(call, call.argument<Text>(1));
  if (!title || !call.hasRoomToReplace(objective->displayName, *title)) return std::nullopt;
  call.tell(note::kObjectiveModified, objective->name, title->plain());
  call.state().rewrite(objective->displayName, *std::move(title));
  return 0;
}

Result setRenderType(Call& call) {
  Objective* objective = call.objective(0);
  if (objective == nullptr) return std::nullopt;
  objective->hearts = call.choice(1) == 0;
  call.tell(note::kObjectiveModified, objective->name, objective->hearts ? "hearts" : "integer");
  return 0;
}

constexpr std::array kObjectiveForms{
    Form{"scoreboard objectives list", {"Names every objective.", "Wylicza wszystkie liczniki."}, listObjectives},
    Form{"scoreboard objectives add <name> <criterion> [<title>]",
         {"Starts an objective that counts a criterion.", "Zakłada licznik, który zlicza kryterium."},
         addObjective},
    Form{"scoreboard objectives remove <objective>",
         {"Deletes an objective with all its scores.", "Usuwa licznik ze wszystkimi wynikami."},
         removeObjective},
    Form{"scoreboard objectives setdisplay <slot> [<objective>]",
         {"Puts an objective on screen, or clears the slot.", "Pokazuje licznik na ekranie albo zwalnia miejsce."},
         setDisplay},
    Form{"scoreboard objectives modify <objective> displayname <json>",
         {"Changes an objective's title.", "Zmienia tytuł licznika."},
         setDisplayName},
    Form{"scoreboard objectives modify <objective> rendertype hearts|integer",
         {"Chooses how the list draws its scores.", "Wybiera, jak lista rysuje jego wyniki."},
         setRenderType},
};

}  // namespace

std::span<const Form> objectiveForms() { return kObjectiveForms; }

}  // namespace bombowa::scoreboard
