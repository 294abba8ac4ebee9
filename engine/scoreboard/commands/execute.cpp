#include <array>
#include <utility>

#include "scoreboard/commands/forms.h"
#include "scoreboard/run/call.h"
#include "scoreboard/syntax/parameters.h"

namespace bombowa::scoreboard {
namespace {

Result forkAs(Call& call) {
  for (const Entity& entity : call.select(call.argument<Targets>(0))) {
    call.run().forked.emplace_back(call.context()).executor = entity.id;
  }
  return 0;
}

Result forkAt(Call& call) {
  for (const Entity& entity : call.select(call.argument<Targets>(0))) {
    call.run().forked.emplace_back(call.context()).position = entity.position;
  }
  return 0;
}

Result forkAsAndAt(Call& call) {
  for (const Entity& entity : call.entities(0)) {
    call.run().forked.push_back({.position = resolved(call.argument<Coordinates>(1), entity.position),
                                 .executor = entity.id,
                                 .lastStore = call.context().lastStore});
  }
  return 0;
}

Result store(Call& call) {
  const Holders holders = call.holders(1);
  const Objective* objective = holders.empty() ? nullptr : call.objective(2);
  if (objective == nullptr || !call.mayWrite(*objective, 2)) return std::nullopt;
  Run& run = call.run();
  if (!run.budget.allowsWaiting(run.stores.size())) return std::nullopt;
  Context& context = run.forked.emplace_back(call.context());
  for (Holder* holder : holders) {
    run.stores.push_back({.holder = holder,
                          .objective = &call.argument<ObjectiveName>(2),
                          .previous = context.lastStore,
                          .successOnly = call.choice(0) == 1});
    context.lastStore = static_cast<std::uint32_t>(run.stores.size() - 1);
  }
  return 0;
}

/// For a condition whose arguments begin with `if|unless` and whom it is about.
Result verdict(Call& call, bool holds) {
  const HolderName& subject = call.typed(1);
  if (holds != (call.choice(0) == 0)) return call.fail(Problem::ConditionFailed, subject.at, subject.text);
  call.tell(Note::ConditionHolds, subject.text);
  return 1;
}

Result ifEntity(Call& call) {
  const Entities matches = call.select(call.argument<Targets>(1));
  if (matches.empty() || call.choice(0) != 0) return verdict(call, !matches.empty());
  call.tell(Note::Found, matches.size(), call.typed(1).text);
  return countOf(matches.size());
}

/// Reads the holder at `index` and the objective after it. False on an error, which an unset score is not.
bool readScore(Call& call, std::size_t index, std::optional<std::int32_t>& value) {
  const Holder* holder = call.holder(index);
  const Objective* objective = holder == nullptr ? nullptr : call.objective(index + 1);
  if (objective != nullptr) value = holder->valueIn(*objective);
  return objective != nullptr;
}

Result ifInRange(Call& call) {
  std::optional<std::int32_t> value;
  if (!readScore(call, 1, value)) return std::nullopt;
  return verdict(call, value && call.argument<Range>(3).contains(*value));
}

bool compare(Comparison comparison, std::int32_t left, std::int32_t right) {
  switch (comparison) {
    case Comparison::Less: return left < right;
    case Comparison::LessOrEqual: return left <= right;
    case Comparison::Equal: return left == right;
    case Comparison::GreaterOrEqual: return left >= right;
    case Comparison::Greater: return left > right;
  }
  return false;
}

Result ifCompared(Call& call) {
  std::optional<std::int32_t> left;
  std::optional<std::int32_t> right;
  if (!readScore(call, 1, left) || !readScore(call, 4, right)) return std::nullopt;
  return verdict(call, left && right && compare(static_cast<Comparison>(call.integer(3)), *left, *right));
}

Result callFunction(Call& call) {
  const auto& name = call.argument<FunctionName>(0);
  const Function* function = call.state().functions().find(name);
  if (function == nullptr) return call.unknown(Problem::UnknownFunction, name, call.state().functions());
  if (call.has(1) && call.select(call.argument<Targets>(2)).empty() == (call.choice(1) == 0)) {
    return call.fail(Problem::ConditionFailed, call.typed(2).at, call.typed(2).text);
  }
  call.tell(Note::FunctionRun, function->name);
  call.run().callee = function;
  return 0;
}

constexpr std::array kExecuteForms{
    Form{"execute as <entities>", "Goes on as each of the entities.", forkAs, Role::Fork},
    Form{"execute at <entities>", "Goes on at the place of each of the entities.", forkAt, Role::Fork},
    Form{"execute if|unless entity <entities>", "Asks if any entity matches.", ifEntity, Role::Condition},
    Form{"execute if|unless score <holder> <objective> matches <range>", "Asks if a score is in a range, such as 1..5.",
         ifInRange, Role::Condition},
    Form{"execute if|unless score <holder> <objective> <comparison> <holder> <objective>",
         "Compares two scores with <, <=, =, >= or >.", ifCompared, Role::Condition},
    Form{"execute store result|success score <holders> <objective>",
         "Keeps the command's value, or its success as 1 or 0.", store, Role::Fork},
    Form{"execute run", "Ends the clauses and runs a command.", nullptr, Role::Run},
    Form{"execute <entities> <position>", "Runs a command as and at each of the entities (1.8).", forkAsAndAt,
         Role::LegacyFork},
    Form{"function <function>", "Runs the commands of an .mcfunction file.", callFunction, Role::FunctionCall},
    Form{"function <function> if|unless <selector>", "Runs them only if something matches, or nothing does (1.12).",
         callFunction, Role::FunctionCall},
};

}  // namespace

std::span<const Form> executeForms() { return kExecuteForms; }

}  // namespace bombowa::scoreboard
