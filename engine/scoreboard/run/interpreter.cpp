#include "scoreboard/run/interpreter.h"

#include <span>
#include <utility>
#include <vector>

#include "scoreboard/run/call.h"
#include "scoreboard/run/messages.h"

namespace bombowa::scoreboard {
namespace {

/// The lines of a function that have yet to run.
struct Body {
  std::span<const Command> lines;
  std::size_t context = 0;
};

/// A command whose clauses are done, and which now runs in each of their contexts. It owns those, and their stores.
struct Fork {
  const Command* command = nullptr;
  std::size_t firstContext = 0;
  std::size_t nextContext = 0;
  std::size_t firstStore = 0;
  std::size_t depth = 0;  ///< The size of the body stack at the fork. Later bodies finish before the next context.
};

class Interpreter {
 public:
  Interpreter(State& state, World& world, const Budget& budget, Language language)
      : run_{.state = state, .world = world, .budget = budget, .transcript = Transcript(language)} {}

  [[nodiscard]] std::uint64_t stepsTaken() const { return run_.budget.stepsTaken(); }

  Outcome interpret(const Command& command, const Context& context) {
    // The call that starts a function is not one of the commands that it may run.
    if (command.action.form->role != Role::FunctionCall) run_.budget.takeCommand();
    beginFork(command, context, Voice::ErrorsOnly);
    while (!forks_.empty() && !run_.budget.exceeded()) {
      forks_.back().depth == bodies_.size() ? runNextContext() : runNextLine();
    }
    for (const auto& [id, creature] : run_.killed) run_.state.forget(id);
    return outcome();
  }

 private:
  Result perform(const Step& step, const Context& context, Voice voice) {
    if (!run_.budget.takeSteps(1 + (step.length / Budget::kBytesPerStep))) return std::nullopt;
    Call call(run_, step, context, voice);
    const Result result = step.form->run(call);
    return run_.budget.exceeded() ? std::nullopt : result;
  }

  void runNextLine() {
    Body& body = bodies_.back();
    const Command& command = body.lines.front();
    const std::size_t context = body.context;
    body.lines = body.lines.subspan(1);
    // Popping the body before its last line runs lets a tail call loop in constant memory.
    if (body.lines.empty()) bodies_.pop_back();
    if (!run_.budget.takeCommand()) return;

    if (command.forks) {
      beginFork(command, contexts_[context], Voice::Silent);
      return;
    }
    for (const Step& condition : command.clauses) {
      if (!perform(condition, contexts_[context], Voice::Silent)) return;
    }
    perform(command.action, contexts_[context], Voice::Silent);
    enterCallee(context);
  }

  /// Applies each clause to all contexts before the next clause.
  void beginFork(const Command& command, Context origin, Voice voice) {
    const std::size_t first = contexts_.size();
    forks_.push_back({.command = &command,
                      .firstContext = first,
                      .nextContext = first,
                      .firstStore = run_.stores.size(),
                      .depth = bodies_.size()});
    origin.lastStore = kNoStore;
    contexts_.push_back(origin);
    for (const Step& clause : command.clauses) {
      if (!applyClause(clause, first, voice)) return;
      if (contexts_.size() > first) continue;
      if (voice != Voice::Silent && !run_.failure) run_.failure = {.problem = problem::kNothingToRun, .at = clause.at};
      return;
    }
  }

  bool applyClause(const Step& clause, std::size_t first, Voice voice) {
    run_.forked.clear();
    for (const Context& context : std::span(contexts_).subspan(first)) {
      const bool holds = perform(clause, context, voice).has_value();
      if (holds && clause.form->role == Role::Condition) run_.forked.push_back(context);
      run_.budget.allowsWaiting(first + run_.forked.size());
      if (run_.budget.exceeded()) return false;
    }
    contexts_.resize(first);
    contexts_.insert(contexts_.end(), run_.forked.begin(), run_.forked.end());
    return true;
  }

  void runNextContext() {
    Fork& fork = forks_.back();
    if (fork.nextContext == contexts_.size()) {
      contexts_.resize(fork.firstContext);
      run_.stores.resize(fork.firstStore);
      forks_.pop_back();
      return;
    }
    const std::size_t context = fork.nextContext++;
    // The line was counted once when it began.
    if (context != fork.firstContext && !run_.budget.takeCommand()) return;

    const bool topLevel = forks_.size() == 1;
    const Step& action = fork.command->action;
    const Result result = perform(action, contexts_[context], topLevel ? Voice::Full : Voice::Silent);
    if (run_.budget.exceeded()) return;
    if (topLevel && result) lastSuccess_ = result;
    if (run_.callee == nullptr) store(contexts_[context].lastStore, result);
    enterCallee(context);
  }

  void enterCallee(std::size_t context) {
    const Function* callee = std::exchange(run_.callee, nullptr);
    if (callee == nullptr || callee->commands.empty() || !run_.budget.allowsWaiting(bodies_.size() + 1)) return;
    bodies_.push_back({.lines = callee->commands, .context = context});
  }

  void store(std::uint32_t last, Result result) {
    chain_.clear();
    for (std::uint32_t link = last; link != kNoStore; link = run_.stores[link].previous) chain_.push_back(link);
    if (!run_.budget.takeSteps(chain_.size())) return;
    for (; !chain_.empty(); chain_.pop_back()) {
      const Store& store = run_.stores[chain_.back()];
      const Objective* objective = run_.state.objectives().find(*store.objective);
      if (objective == nullptr) continue;
      store.holder->scoreIn(*objective).value = store.successOnly && result ? 1 : result.value_or(0);
    }
  }

  Outcome outcome() {
    Language language = run_.transcript.language();
    Outcome outcome{.ok = lastSuccess_.has_value(),
                    .value = lastSuccess_.value_or(0),
                    .output = std::move(run_.transcript).finish()};
    if (const auto& limit = run_.budget.exceeded()) {
      outcome.stopped = true;
      outcome.output.push_back(errorLine(*limit, language));
      run_.failure = limit;
    }
    if (!outcome.ok) outcome.failure = std::move(run_.failure);
    return outcome;
  }

  Run run_;
  std::vector<Context> contexts_;
  std::vector<Fork> forks_;
  std::vector<Body> bodies_;
  std::vector<std::uint32_t> chain_;
  Result lastSuccess_;
};

}  // namespace

Outcome interpret(State& state, World& world, const Command& command, const Context& context,
                  std::uint32_t commandLimit, std::uint64_t& stepsLeft, Language language) {
  Interpreter interpreter(state, world, Budget(commandLimit, stepsLeft), language);
  Outcome outcome = interpreter.interpret(command, context);
  stepsLeft -= interpreter.stepsTaken();
  return outcome;
}

}  // namespace bombowa::scoreboard
