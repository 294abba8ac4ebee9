#include "link/arena.h"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <expected>
#include <memory>
#include <string>
#include <vector>

#include "bridge/arena_state.h"
#include "bridge/reply.h"
#include "bridge/scoreboard.h"
#include "link/classic.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::bridge {
namespace {

using game::Arena;

constexpr int kMostTicks = 1'000'000;
// In the order of game::Direction.
constexpr std::array<std::string_view, 4> kDirections{"up", "down", "left", "right"};

/// On failure, what is wrong with it.
std::expected<game::Input, std::string> inputOf(json::Value given) {
  if (!given.isObject()) return std::unexpected("An input must be an object, such as { move: [1, 0] }.");
  game::Input input;
  for (const json::Value member : given) {
    if (member.isNull()) continue;
    if (member.key() == "move") {
      if (!member.isArray() || member.size() != 2 || !member.at(0).isNumber() || !member.at(1).isNumber()) {
        return std::unexpected("move must be [x, y], two numbers from -1 to 1.");
      }
      input.move = {.x = member.at(0).number(), .y = member.at(1).number()};
    } else if (member.key() == "throw") {
      const auto direction = std::ranges::find(kDirections, member.string()) - kDirections.begin();
      if (direction == std::ssize(kDirections))
        return std::unexpected(R"(throw must be "up", "down", "left" or "right".)");
      input.throwTowards = static_cast<game::Direction>(direction);
    } else if (member.key() == "action") {
      if (!member.isInteger()) return std::unexpected("action must be an integer.");
    } else {
      return std::unexpected(
          text::concat({"An input has move, throw and action, but no \"", text::excerpt(member.key()), "\"."}));
    }
  }
  return input;
}

std::string stepArena(Arena& arena, const std::string& inputsJson, double ticks) {
  const int count = text::floorWithin(ticks, 0, kMostTicks);
  if (count != ticks) {
    return refusal("bad-ticks",
                   text::concat({"ticks must be an integer from 0 to ", text::numberText(kMostTicks), "."}));
  }
  const auto given = json::Document::parse(inputsJson);
  if (!given) return refusal("bad-input", "The input is nested too deeply.");
  const std::size_t players = arena.simulation().players().size();
  if (given->root().size() > players) {
    return refusal("bad-input", text::concat({"There are more inputs (", std::to_string(given->root().size()),
                                              ") than players (", std::to_string(players), ")."}));
  }
  std::vector<game::Input> inputs;
  for (const json::Value one : given->root()) {
    const auto input = inputOf(one);
    if (!input) return refusal("bad-input", input.error());
    inputs.push_back(*input);
  }

  for (int tick = 0; tick < count && !arena.simulation().over(); ++tick) {
    arena.step(inputs);
    for (game::Input& input : inputs) input.throwTowards.reset();
  }
  return done();
}

std::string arenaState(Arena& arena) {
  arena.settle();
  return answer([&](json::Writer& out) { writeArenaState(out, arena); });
}

// The table's seed serves the goblins too.
std::shared_ptr<Arena> openArena(const engine::Table& table) {
  return std::make_shared<Arena>(table, table.record().random.state());
}

void restartArena(Arena& arena) { arena.restart(); }
void restartOn(Arena& arena, const engine::Table& table) { arena.restart(table); }
std::shared_ptr<engine::Table> arenaTable(Arena& arena) { return arena.table(); }
ScoreboardHandle arenaBoard(const std::shared_ptr<Arena>& arena) { return ScoreboardHandle{{arena, &arena->board()}}; }
std::string classicRuleset() { return std::string{game::classicRuleset()}; }

}  // namespace

EMSCRIPTEN_BINDINGS(arena) {
  emscripten::class_<Arena>("Arena")
      .smart_ptr_constructor("SharedArena", &openArena)
      .function("step", &stepArena)
      .function("restart", &restartArena)
      .function("restartOn", &restartOn)
      .function("state", &arenaState)
      .function("table", &arenaTable)
      .function("board", &arenaBoard);
  emscripten::function("classicRuleset", &classicRuleset);
}

}  // namespace bombowa::bridge
