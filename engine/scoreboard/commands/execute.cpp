#include <array>
#include <utility>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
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

/// Gives the result of a condition whose first arguments are `if|unless` and its targets. A false condition reports an
/// error only at the end of the line. As a clause, it just drops the context.
template <class Explain>
Result verdict(Call& call, bool holds, const Explain& explain) {
  if (holds != (call.choice(0) == 0)) return call.speaks() ? Result(explain()) : std::nullopt;
  call.tell(note::kConditionHolds, call.typed(1).text);
  return 1;
}

std::nullopt_t failOnMatches(Call& call, std::size_t index, std::size_t matches) {
  return call.fail(problem::kEntityConditionFailed, call.typed(index).at, call.typed(index).text, matches);
}

Result ifEntity(Call& call) {
  const std::size_t matches = call.select(call.argument<Targets>(1)).size();
  if (matches == 0 || call.choice(0) != 0) {
    return verdict(call, matches != 0, [&] { return failOnMatches(call, 1, matches); });
  }
  call.tell(note::kFound, matches, call.typed(1).text);
  return countOf(matches);
}

/// A score that a condition asks about.
struct Reading {
  const Holder* holder = nullptr;
  const Objective* objective = nullptr;  ///< Null after an error. An unset score is not an error.
  std::optional<std::int32_t> value;
};

/// Reads the score of the holder in argument `index`, in the objective of the next argument.
Reading readScore(Call& call, std::size_t index) {
  const Holder* holder = call.holder(index);
  const Objective* objective = holder == nullptr ? nullptr : call.objective(index + 1);
  if (objective == nullptr) return {};
  return {.holder = holder, .objective = objective, .value = holder->valueIn(*objective)};
}

std::nullopt_t failOnUnset(Call& call, std::size_t index, const Reading& score) {
  return call.fail(problem::kUnsetConditionFailed, call.typed(index).at, score.holder->name, score.objective->name);
}

Result ifInRange(Call& call) {
  const Reading score = readScore(call, 1);
  if (score.objective == nullptr) return std::nullopt;
  return verdict(call, score.value && call.argument<Range>(3).contains(*score.value), [&] {
    if (!score.value) return failOnUnset(call, 1, score);
    return call.fail(problem::kRangeConditionFailed, call.typed(1).at, score.holder->name, score.objective->name,
                     *score.value);
  });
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
  const Reading left = readScore(call, 1);
  const Reading right = left.objective == nullptr ? Reading{} : readScore(call, 4);
  if (right.objective == nullptr) return std::nullopt;
  const auto comparison = static_cast<Comparison>(call.integer(3));
  return verdict(call, left.value && right.value && compare(comparison, *left.value, *right.value), [&] {
    if (!left.value) return failOnUnset(call, 1, left);
    if (!right.value) return failOnUnset(call, 4, right);
    return call.fail(problem::kComparisonFailed, call.typed(1).at, left.holder->name, left.objective->name, *left.value,
                     right.holder->name, right.objective->name, *right.value);
  });
}

Result callFunction(Call& call) {
  const auto& name = call.argument<FunctionName>(0);
  const Function* function = call.state().functions().find(name);
  if (function == nullptr) return call.unknown(problem::kUnknownFunction, name, call.state().functions());
  if (function->faultyLine) return call.fail(problem::kFunctionLeftOut, name.at, name.text, *function->faultyLine);
  if (call.has(1)) {
    const std::size_t matches = call.select(call.argument<Targets>(2)).size();
    if ((matches == 0) == (call.choice(1) == 0)) return failOnMatches(call, 2, matches);
  }
  call.tell(note::kFunctionRun, function->name);
  call.run().callee = function;
  return 0;
}

constexpr std::array kExecuteForms{
    Form{"execute as <entities>",
         {"Goes on as each of the entities.", "Działa dalej jako każda z istot."},
         forkAs,
         Role::Fork},
    Form{"execute at <entities>",
         {"Goes on at the place of each of the entities.", "Działa dalej w miejscu każdej z istot."},
         forkAt,
         Role::Fork},
    Form{"execute if|unless entity <entities>",
         {"Asks if any entity matches.", "Sprawdza, czy pasuje choć jedna istota."},
         ifEntity,
         Role::Condition},
    Form{"execute if|unless score <holder> <objective> matches <range>",
         {"Asks if a score is in a range, such as 1..5.", "Sprawdza, czy wynik mieści się w zakresie, np. 1..5."},
         ifInRange,
         Role::Condition},
    Form{"execute if|unless score <holder> <objective> <comparison> <holder> <objective>",
         {"Compares two scores with <, <=, =, >= or >.", "Porównuje dwa wyniki przez <, <=, =, >= lub >."},
         ifCompared,
         Role::Condition},
    Form{"execute store result|success score <holders> <objective>",
         {"Keeps the command's value, or its success as 1 or 0.",
          "Zachowuje wartość polecenia albo jego powodzenie jako 1 lub 0."},
         store,
         Role::Fork},
    Form{"execute run",
         {"Ends the clauses and runs a command.", "Kończy klauzule i wykonuje polecenie."},
         nullptr,
         Role::Run},
    Form{"execute <entities> <position>",
         {"Runs a command as and at each of the entities (1.8).",
          "Wykonuje polecenie jako każda z istot i w jej miejscu (1.8)."},
         forkAsAndAt,
         Role::LegacyFork},
    Form{"function <function>",
         {"Runs the commands of an .mcfunction file.", "Wykonuje polecenia z pliku .mcfunction."},
         callFunction,
         Role::FunctionCall},
    Form{"function <function> if|unless <selector>",
         {"Runs them only if something matches, or nothing does (1.12).",
          "Wykonuje je tylko wtedy, gdy coś pasuje albo gdy nic nie pasuje (1.12)."},
         callFunction,
         Role::FunctionCall},
};

}  // namespace

std::span<const Form> executeForms() { return kExecuteForms; }

}  // namespace bombowa::scoreboard
