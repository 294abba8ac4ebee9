#include "link/arena.h"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <expected>
#include <memory>
#include <string>
#include <vector>

#include "arena_file/load_arena.h"
#include "bridge/arena_round.h"
#include "bridge/arena_state.h"
#include "bridge/heap_text.h"
#include "bridge/language.h"
#include "bridge/reply.h"
#include "bridge/scoreboard.h"
#include "bridge/table.h"
#include "link/classic.h"
#include "text/numbers.h"
#include "text/wording.h"

namespace bombowa::bridge {
namespace {

using game::Arena;

constexpr int kMostTicks = 1'000'000;
// In the order of game::Direction.
constexpr std::array<std::string_view, 4> kDirections{"up", "down", "left", "right"};

std::unexpected<std::string> wrongInput(std::string_view english, const std::string& argument = {}) {
  return std::unexpected(text::fill(translation()(english), std::array{argument}));
}

/// On failure, what is wrong with it.
std::expected<game::Input, std::string> inputOf(json::Value given) {
  if (!given.isObject()) return wrongInput("An input must be an object, such as { move: [1, 0] }.");
  game::Input input;
  for (const json::Value member : given) {
    if (member.isNull()) continue;
    if (member.key() == "move") {
      if (!member.isArray() || member.size() != 2 || !member.at(0).isNumber() || !member.at(1).isNumber()) {
        return wrongInput("move must be [x, y], two numbers from -1 to 1.");
      }
      input.move = {.x = member.at(0).number(), .y = member.at(1).number()};
    } else if (member.key() == "throw") {
      const auto direction = std::ranges::find(kDirections, member.string()) - kDirections.begin();
      if (direction == std::ssize(kDirections)) return wrongInput(R"(throw must be "up", "down", "left" or "right".)");
      input.throwTowards = static_cast<game::Direction>(direction);
    } else if (member.key() == "action") {
      if (!member.isInteger()) return wrongInput("action must be an integer.");
      input.action = positionOf(member.number());
    } else if (member.key() == "sneak") {
      if (!member.isBoolean()) return wrongInput("sneak must be true or false.");
      input.sneak = member.boolean();
    } else {
      return wrongInput(R"(An input has move, throw, action and sneak, but no "{0}".)", text::excerpt(member.key()));
    }
  }
  return input;
}

std::string stepArena(Arena& arena, const std::string& inputsJson, double ticks) {
  const int count = text::floorWithin(ticks, 0, kMostTicks);
  if (count != ticks) {
    return refusal("bad-ticks", text::fill(translation()("ticks must be an integer from 0 to {0}."),
                                           std::array{text::numberText(kMostTicks)}));
  }
  const auto given = json::Document::parse(inputsJson);
  if (!given) return refusal("bad-input", translation()("The input is nested too deeply."));
  const std::size_t players = arena.simulation().players().size();
  if (given->root().size() > players) {
    const std::array counts{std::to_string(given->root().size()), std::to_string(players)};
    return refusal("bad-input", text::fill(translation()("There are more inputs ({0}) than players ({1})."), counts));
  }
  std::vector<game::Input> inputs;
  for (const json::Value one : given->root()) {
    const auto input = inputOf(one);
    if (!input) return refusal("bad-input", input.error());
    inputs.push_back(*input);
  }

  for (int tick = 0; tick < count && !arena.simulation().over(); ++tick) {
    arena.step(inputs);
    for (game::Input& input : inputs) input = {.move = input.move, .sneak = input.sneak};
  }
  return done();
}

std::string arenaState(Arena& arena) {
  arena.settle();
  return answer([&](json::Writer& out) { writeArenaState(out, arena); });
}

std::string arenaActions(Arena& arena) {
  arena.settle();
  return answer([&](json::Writer& out) { writeActions(out, arena); });
}

std::string arenaHash(Arena& arena) {
  arena.settle();
  constexpr int kHexadecimal = 16;
  std::array<char, kHexadecimal> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), arena.hash(), kHexadecimal).ptr;
  const std::string_view written(digits.data(), end);
  return std::string(digits.size() - written.size(), '0').append(written);
}

std::string drainLog(Arena& arena) {
  arena.settle();
  return answer([&](json::Writer& out) { writeLog(out, arena.log().drain()); });
}

/// An Arena, or the text of a refusal. The table's seed serves the goblins too.
emscripten::val openArena(const engine::Table& table, const std::string& optionsJson, std::uintptr_t address,
                          std::size_t size) {
  auto round = roundWith(game::plainRound(table), optionsJson, heapText(address, size));
  if (!round) return emscripten::val(round.error());
  return emscripten::val(
      std::make_shared<Arena>(std::move(*round), table.record().random.state(), game::Tuning{}, &translation()));
}

/// A null table is the last one. With `keepsFile`, so is the arena file.
std::string restartArena(Arena& arena, const std::shared_ptr<engine::Table>& table, const std::string& optionsJson,
                         bool keepsFile, std::uintptr_t address, std::size_t size) {
  const game::Round& last = arena.round();
  game::Round next = table ? game::plainRound(*table, last.usualPlayers) : last;
  next.usualPlayers = last.usualPlayers;
  auto round = roundWith(std::move(next), optionsJson, keepsFile ? last.file->text : heapText(address, size));
  if (!round) return round.error();
  arena.restart(std::move(*round));
  return done();
}

std::string validateArena(const engine::Table& table, std::uintptr_t address, std::size_t size) {
  const std::string_view source = heapText(address, size);
  const game::LoadedArena loaded = game::loadArena(source, table);
  return answer([&](json::Writer& out) {
    out.object([&] {
      writeArenaDiagnostics(out.member("valid", loaded.file != nullptr).key("diagnostics"), loaded.diagnostics, source);
    });
  });
}

std::shared_ptr<engine::Table> arenaTable(Arena& arena) { return arena.table(); }
ScoreboardHandle arenaBoard(const std::shared_ptr<Arena>& arena) { return ScoreboardHandle{{arena, &arena->board()}}; }
std::string classicRuleset() { return std::string{game::classicRuleset()}; }

}  // namespace

EMSCRIPTEN_BINDINGS(arena) {
  emscripten::class_<Arena>("Arena")
      .smart_ptr<std::shared_ptr<Arena>>("SharedArena")
      .function("step", &stepArena)
      .function("restart", &restartArena)
      .function("actions", &arenaActions)
      .function("hash", &arenaHash)
      .function("drainLog", &drainLog)
      .function("state", &arenaState)
      .function("table", &arenaTable)
      .function("board", &arenaBoard);
  emscripten::function("openArena", &openArena);
  emscripten::function("validateArena", &validateArena);
  emscripten::function("classicRuleset", &classicRuleset);
}

}  // namespace bombowa::bridge
