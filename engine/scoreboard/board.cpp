#include "scoreboard/board.h"

#include <algorithm>
#include <set>
#include <utility>

#include "scoreboard/commands/forms.h"
#include "scoreboard/model/deaths.h"
#include "scoreboard/model/state.h"
#include "scoreboard/run/interpreter.h"
#include "scoreboard/run/transcript.h"
#include "scoreboard/syntax/function_file.h"
#include "scoreboard/syntax/parameters.h"
#include "scoreboard/syntax/parser.h"
#include "text/line_index.h"

namespace bombowa::scoreboard {
namespace {

std::vector<Entity> playersOf(const World& world) {
  std::vector<Entity> players;
  world.listPlayers(players);
  return players;
}

Context consoleContext(const World& world) {
  const std::vector<Entity> players = playersOf(world);
  if (players.empty()) return {};
  return {.position = players.front().position, .executor = players.front().id};
}

Outcome syntaxError(std::string_view command, Failure failure) {
  return {.output = {syntaxErrorLine(failure, columnOf(failure, command))}, .failure = std::move(failure)};
}

/// A text that does not parse leaves no function behind, not even an earlier one.
std::optional<Diagnostic> load(Registry<Function>& functions, const std::string& id, std::string_view source) {
  if (Function* earlier = functions.find(id)) functions.erase(*earlier);
  auto commands = readFunction(commandTree(), source);
  if (commands) {
    functions.add(id).commands = *std::move(commands);
    return std::nullopt;
  }
  const text::Position position = text::LineIndex(source).positionOf(commands.error().at);
  return Diagnostic{.function = id, .failure = commands.error(), .line = position.line, .column = position.column};
}

}  // namespace

Board::Board(World& world, BoardOptions options)
    : world_(&world), commandLimit_(options.commandLimit), state_(std::make_unique<State>(options.seed)) {}

Board::~Board() = default;

Outcome Board::run(std::string_view command) {
  auto parsed = parse(commandTree(), command).command;
  if (!parsed) return syntaxError(command, std::move(parsed).error());
  Outcome outcome = interpret(*state_, *world_, *parsed, consoleContext(*world_), commandLimit_);
  state_->sweep();
  state_->touch();
  notify();
  return outcome;
}

Completion Board::complete(std::string_view typed) const { return completionFor(*state_, *world_, typed); }

std::vector<Diagnostic> Board::define(std::span<const FunctionFile> files) {
  std::vector<Diagnostic> fresh;
  std::set<std::string> given;
  for (const FunctionFile& file : files) {
    const auto id = functionIdOf({.text = file.id});
    const std::string name = id.value_or(std::string(file.id));
    if (!given.insert(name).second) {
      fresh.push_back(
          {.function = name, .failure = refuse(Problem::RepeatedFunction, {.text = file.id}, name).error()});
    } else if (!id) {
      fresh.push_back({.function = name, .failure = id.error()});
    } else if (auto diagnostic = load(state_->functions(), name, file.text)) {
      fresh.push_back(*std::move(diagnostic));
    }
  }
  std::erase_if(diagnostics_, [&](const Diagnostic& earlier) { return given.contains(earlier.function); });
  diagnostics_.insert(diagnostics_.end(), fresh.begin(), fresh.end());
  return fresh;
}

const std::vector<Diagnostic>& Board::diagnostics() const { return diagnostics_; }

void Board::afterEachRun(std::function<void()> listener) { afterEachRun_ = std::move(listener); }

void Board::notify() const {
  if (afterEachRun_) afterEachRun_();
}

void Board::record(std::string_view player, const Criterion& criterion, std::int32_t amount) {
  state_->record(player, criterion, amount);
}

std::optional<Failure> Board::recordByName(std::string_view player, std::string_view criterion, std::int32_t amount) {
  if (!std::ranges::contains(playersOf(*world_), player, &Entity::name)) {
    return refuse(Problem::NotOnline, {.text = player}).error();
  }
  const auto known = criterionOf({.text = criterion});
  if (!known) return known.error();
  record(player, *known, amount);
  notify();
  return std::nullopt;
}

void Board::join(std::string_view player, const Vitals& vitals) { state_->reportVitals(player, vitals, true); }

void Board::report(std::string_view player, const Vitals& vitals) { state_->reportVitals(player, vitals, false); }

void Board::recordKill(const Entity& killer, const Entity& victim) {
  countKill(*state_, killer, victim);
  recordDeath(victim);
}

void Board::recordDeath(const Entity& victim) {
  countDeath(*state_, victim);
  state_->sweep();
}

void Board::forget(EntityId creature) {
  state_->forget(creature);
  state_->sweep();
}

bool Board::addObjective(std::string_view name, const Criterion& criterion) {
  if (state_->objectives().find(name) != nullptr) return false;
  state_->addObjective(name, criterion);
  return true;
}

std::optional<std::int32_t> Board::score(std::string_view holder, std::string_view objective) const {
  const Holder* who = state_->holders().find(holder);
  const Objective* what = state_->objectives().find(objective);
  return who == nullptr || what == nullptr ? std::nullopt : who->valueIn(*what);
}

bool Board::setScore(std::string_view holder, std::string_view objective, std::int32_t value) {
  const Objective* what = state_->objectives().find(objective);
  if (what == nullptr || what->readOnly) return false;
  Holder& who = state_->holder(holder);
  if (who.valueIn(*what) != value) state_->touch();
  who.scoreIn(*what).value = value;
  return true;
}

const TeamOptions* Board::teamOf(const Entity& entity) const {
  const Holder* holder = state_->findHolder(entity);
  return holder == nullptr || holder->team == nullptr ? nullptr : &holder->team->options;
}

std::optional<Sidebar> Board::sidebar(std::string_view viewer) const {
  return sidebarFor(*state_, viewerOrFirst(viewer));
}

std::vector<NameTag> Board::nameTags(std::string_view viewer) const {
  return nameTagsFor(*state_, *world_, viewerOrFirst(viewer));
}

Display Board::display(std::string_view viewer) const {
  return {.sidebar = sidebar(viewer), .list = playerList(*state_, *world_), .nameTags = nameTags(viewer)};
}

std::uint32_t Board::revision() const { return state_->revision(); }

std::string_view Board::viewerOrFirst(std::string_view viewer) const {
  if (!viewer.empty()) return viewer;
  const std::vector<Entity> players = playersOf(*world_);
  return players.empty() ? viewer : players.front().name;
}

}  // namespace bombowa::scoreboard
