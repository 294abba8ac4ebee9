#include <array>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/call.h"
#include "scoreboard/syntax/parameters.h"

namespace bombowa::scoreboard {
namespace {

constexpr std::int32_t kDefaultSeconds = 30;

// Both dialects use these argument positions. The amplifier, between them, has no effect on invisibility.
constexpr std::size_t kSecondsArgument = 2;
constexpr std::size_t kHideParticlesArgument = 4;

/// Applies `change` to each living target, and reports the targets that changed.
template <class Change>
Result changeEffects(Call& call, const Message<1>& none, const Message<1>& one, const Message<1>& several,
                     const Change& change) {
  const Entities targets = call.entitiesOrExecutor(0);
  if (targets.empty()) return std::nullopt;

  std::int32_t changed = 0;
  std::string_view lastName;
  for (const Entity& target : targets) {
    if (!target.alive || !change(target.id)) continue;
    lastName = target.name;
    ++changed;
  }
  if (changed == 0) return call.fail(none, call.step().at, call.has(0) ? call.typed(0).text : targets.front().name);
  changed == 1 ? call.tell(one, lastName) : call.tell(several, changed);
  return changed;
}

Result clearEffects(Call& call) {
  return changeEffects(call, problem::kNoEffect, note::kRevealed, note::kRevealedMany,
                       [&](EntityId entity) { return call.state().invisibility().clear(entity); });
}

Result giveEffect(Call& call) {
  const std::int32_t seconds = call.has(kSecondsArgument) ? call.integer(kSecondsArgument) : kDefaultSeconds;
  if (seconds == 0) return clearEffects(call);
  const auto duration = seconds == kInfiniteSeconds ? std::nullopt : std::optional<std::uint32_t>(seconds);
  const bool particles = !call.has(kHideParticlesArgument) || call.choice(kHideParticlesArgument) == 0;
  return changeEffects(call, problem::kEffectUnchanged, note::kVanished, note::kVanishedMany,
                       [&](EntityId entity) { return call.state().invisibility().give(entity, duration, particles); });
}

constexpr Wording kClearEffectsHelp{"Makes entities, or you, visible again.",
                                    "Zdejmuje niewidzialność z istot albo z ciebie."};

constexpr std::array kEffectForms{
    Form{"effect give <entities> <effect> [<seconds>] [<amplifier>] [<hideParticles>]",
         {"Makes entities invisible, for 30 seconds of play unless told.",
          "Daje istotom niewidzialność, domyślnie na 30 sekund gry."},
         giveEffect},
    Form{"effect clear [<entities>] [<effect>]", kClearEffectsHelp, clearEffects},
    Form{"effect <entities> <effect:legacy> [<seconds:legacy>] [<amplifier>] [<hideParticles>]",
         {"Makes entities invisible, or visible with 0 seconds (1.8).",
          "Daje istotom niewidzialność, a przy 0 sekund ją zdejmuje (1.8)."},
         giveEffect},
    Form{"effect <entities> clear", kClearEffectsHelp, clearEffects},
};

}  // namespace

std::span<const Form> effectForms() { return kEffectForms; }

}  // namespace bombowa::scoreboard
