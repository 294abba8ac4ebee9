#include "game/play/match.h"
#include "simulation/fixed_step.h"
#include "support/fixtures.h"

using namespace bombowa;
using namespace bombowa::game;
using namespace bombowa::test;

namespace {

Round horrorRound(std::string_view file) {
  static const engine::Table kTable = tableOf(projectFile("ruleset/examples/horror.json"), {"Ada", "Bo"});
  Round round = plainRound(kTable);
  round.file = loadArena(file, round.table).file;
  return round;
}

void playATick(Arena& arena, int tick) {
  Input first = hunting(arena.simulation());
  Input second{.move = {tick % 200 < 100 ? 1.0 : -1.0, 0}, .throwTowards = Direction::Up};
  if (tick % 50 == 0) first.action = second.action = static_cast<std::size_t>(tick / 50 % 4);
  arena.step(std::array{first, second});
}

}  // namespace

TEST_CASE("two players under the version 1 arena file end on one hash at any refresh rate") {
  const Round round = horrorRound(projectFile("tests/fixtures/arena-v1.json"));
  REQUIRE(round.file != nullptr);
  std::optional<std::uint64_t> first;
  for (const int hertz : {30, 60, 144}) {
    Arena arena{round, 2024};
    FixedStep clock;
    int ticks = clock.advance(0.5 / kTicksPerSecond);
    for (int frame = 0; frame < 10 * hertz; ++frame) {
      for (int due = clock.advance(1.0 / hertz); due > 0; --due) playATick(arena, ticks++);
    }
    CHECK(arena.board().score("Bo", "age") == 600);
    CHECK(arena.points() > 0);
    CHECK(arena.hash() == first.value_or(arena.hash()));
    first = arena.hash();
  }
}

TEST_CASE("a damaged arena file is refused with places inside it, or else plays") {
  const std::string whole = projectFile("tests/fixtures/arena-v1.json");
  constexpr std::array<std::string_view, 8> kScraps{"", "0", "-1e9", "x", " ", "]", "\\u0000", "ż"};
  Random random{1};
  int refused = 0, played = 0;
  for (int attempt = 0; attempt < 60; ++attempt) {
    std::string damaged = whole;
    damaged.replace(random.below(static_cast<std::uint32_t>(whole.size())), random.below(3),
                    kScraps.at(random.below(8)));
    Round round = horrorRound("");
    const LoadedArena loaded = loadArena(damaged, round.table);
    for (const ruleset::Diagnostic& diagnostic : loaded.diagnostics) {
      CHECK(diagnostic.place.span.begin <= diagnostic.place.span.end);
      CHECK(diagnostic.place.span.end <= damaged.size());
    }
    ++(loaded.file ? played : refused);
    if (!loaded.file) continue;
    round.file = loaded.file;
    Arena arena{std::move(round), 1};
    for (int tick = 0; tick < 200; tick += 10) playATick(arena, tick);
  }
  CHECK(refused > 0);
  CHECK(played > 0);
}
