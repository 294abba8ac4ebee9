#include "scoreboard/run/selection.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "scoreboard/values/uuid.h"

namespace bombowa::scoreboard {
namespace {

template <class Holds>
bool allHold(const std::vector<Selector::Word>& words, const Holds& holds) {
  return std::ranges::all_of(words, [&](const Selector::Word& word) { return holds(word.value) != word.negated; });
}

bool holderMatches(const State& state, const Selector& selector, const Holder& holder) {
  const auto onTeam = [&](const std::string& name) {
    return holder.team == nullptr ? name.empty() : holder.team->key() == name;
  };
  const auto tagged = [&](const std::string& tag) {
    return tag.empty() ? holder.tags.empty() : holder.tags.contains(tag);
  };
  const auto inRange = [&](const Selector::ScoreRange& filter) {
    const Objective* objective = state.objectives().find(filter.objective);
    const auto value = objective == nullptr ? std::nullopt : holder.valueIn(*objective);
    return value && filter.range.contains(*value);
  };
  return allHold(selector.teams, onTeam) && allHold(selector.tags, tagged) &&
         std::ranges::all_of(selector.scores, inRange);
}

bool matches(const State& state, const Selector& selector, const Position& origin, const Entity& entity) {
  if (selector.among == Selector::Among::Living && !entity.alive) return false;
  const double squared = squaredDistance(origin, entity.position);
  if (squared < selector.minDistance * selector.minDistance || squared > selector.maxDistance * selector.maxDistance) {
    return false;
  }
  if (!allHold(selector.types, [&](const std::string& type) { return entity.type == type; }) ||
      !allHold(selector.names, [&](const std::string& name) { return entity.key() == name; })) {
    return false;
  }
  if (selector.level && !(entity.isPlayer() && selector.level->contains(state.levelOf(entity.name)))) return false;
  if (!selector.readsHolder()) return true;
  const Holder* holder = state.findHolder(entity);
  return holder != nullptr ? holderMatches(state, selector, *holder) : holderMatches(state, selector, Holder{});
}

void arrange(std::vector<Entity>& entities, Selector::Order order, const Position& origin, Random& random) {
  if (order == Selector::Order::Random) {
    for (auto left = static_cast<std::uint32_t>(entities.size()); left > 1; --left) {
      std::swap(entities[left - 1], entities[random.below(left)]);
    }
    return;
  }
  const double sign = order == Selector::Order::Nearest ? 1 : -1;
  std::ranges::stable_sort(entities, {},
                           [&](const Entity& entity) { return sign * squaredDistance(origin, entity.position); });
}

void selectByName(const World& world, Budget& budget, std::string_view name, std::vector<Entity>& out) {
  world.listPlayers(out);
  budget.takeSteps(out.size());
  const std::string wanted = composed(name);
  std::erase_if(out, [&](const Entity& player) { return player.key() != wanted; });
  const auto id = idOfUuid(name);
  const auto creature = id ? world.find(*id) : std::nullopt;
  if (creature && !creature->isPlayer()) out.push_back(*creature);
}

}  // namespace

void selectEntities(const Call& call, const Targets& targets, std::vector<Entity>& out) {
  State& state = call.state();
  const World& world = call.world();
  Budget& budget = call.run().budget;
  const Context& context = call.context();
  out.clear();
  if (!targets.selector) {
    selectByName(world, budget, targets.name.text, out);
    return;
  }
  const Selector& selector = *targets.selector;
  if (selector.among != Selector::Among::Self) {
    world.listPlayers(out);
    if (selector.among == Selector::Among::Living) world.listCreatures(out);
  } else if (const auto self = call.executor()) {
    out.push_back(*self);
  }

  const std::uint64_t stepsEach = Budget::kStepsPerEntity + (targets.name.text.size() / Budget::kBytesPerStep);
  if (!budget.takeSteps(out.size() * stepsEach)) out.clear();
  const Position origin{.x = selector.x.value_or(context.position.x),
                        .y = selector.y.value_or(context.position.y),
                        .z = selector.z.value_or(context.position.z)};
  std::erase_if(out, [&](const Entity& entity) { return !matches(state, selector, origin, entity); });
  if (out.size() < 2) return;

  const auto executor = selector.prefersExecutor ? std::ranges::find(out, context.executor, &Entity::id) : out.end();
  if (executor != out.end()) {
    std::swap(out.front(), *executor);
  } else if (selector.order != Selector::Order::Arbitrary) {
    budget.takeSteps(std::uint64_t{out.size()} * static_cast<unsigned>(std::bit_width(out.size()) / 2));
    arrange(out, selector.order, origin, state.random());
  }
  if (selector.limit != 0 && out.size() > selector.limit) out.resize(selector.limit);
}

}  // namespace bombowa::scoreboard
