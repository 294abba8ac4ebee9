#include "game/play/match.h"

using namespace bombowa;
using namespace bombowa::game;
using namespace bombowa::test;

namespace {

constexpr std::string_view kPerPoint = R"("combat": {"damageKinds": {"marks": "per-point"}})";
constexpr std::string_view kHealKey = R"("actions": [{"key": "Space", "effect": "rally", "amount": 7}])";

/// Three numbered boxes that refuse what does not fit, marked per point.
std::string refusingRuleset(std::string_view fill) {
  return rulesetTextWith(
      text::concat({R"("combat": {"health": {"track": "harm"}, "damageKinds": {"default": "hit", "marks": "per-point"}},
          "sheet": {"live": {"tracks": [{"id": "harm", "label": "Harm", "min": 0, "max": 3, "onFull": "refuse", )",
                    fill, R"("boxes": {"penalty": {"by": "filled", "table": [[0, 0]]}},
                "kinds": [{"id": "hit", "label": "H", "severity": 0}]}]}})"}));
}

}  // namespace

TEST_CASE("5.5: per blow, any damage is one mark of the default kind, and the blow is logged as its tag") {
  Match match{R"("enemies": {"damage": 3})"};
  CHECK(match.touch());
  CHECK(match.marks() == "B...");
  CHECK(match.log() == "hit: [sheet: op=\"damage\" track=\"harm\" kind=\"bruise\" amount=\"1\"]\n");
}

TEST_CASE("5.5: per point, the damage is rounded down and is at least 1") {
  for (const auto& [damage, marks] : {std::pair{"2.9", "BB.."}, {"0.2", "B..."}}) {
    Match match{text::concat({R"("enemies": {"damage": )", damage, "}"}), sturdyRuleset(kPerPoint)};
    match.touch();
    CHECK(match.marks() == marks);
  }
}

TEST_CASE("5.5: damage of 0 marks nothing") {
  Match match{R"("enemies": {"damage": 0})"};
  CHECK_FALSE(match.touch());
  CHECK(match.marks() == "....");
}

TEST_CASE("5.5: byType picks the kind by the same name, and another type takes the default") {
  for (const auto& [type, marks] : {std::pair{"fIRE", "C..."}, {"frost", "B..."}}) {
    Match match{text::concat({R"("enemies": {"damageType": ")", type, "\"}"})};
    match.touch();
    CHECK(match.marks() == marks);
  }
}

TEST_CASE("5.5: an indexed track takes one mark aimed at box n, and a refused blow puts you down with boxes clear") {
  Match match{R"("enemies": {"damage": 2})", refusingRuleset(R"("fill": "indexed", )")};
  match.touch();
  CHECK(match.marks() == ".H.");
  match.touch();
  CHECK_FALSE(match.player().down);
  match.touch();
  CHECK(match.marks() == ".HH");
  CHECK(match.arena.simulation().over());
}

TEST_CASE("5.5: after a refused blow, one healing step gets an ally back up") {
  Match match{text::concat({R"("enemies": {"damage": 2}, )", kHealKey}), refusingRuleset(""), {"Ada", "Bo"}};
  match.touch(1);
  match.touch(1);
  CHECK(match.marks(1) == "HH.");
  CHECK(match.player(1).down);
  CHECK(match.sees(Happening::Revived, {acting(0)}));
  CHECK(match.marks(1) == "H..");
  CHECK(match.arena.lives(1) == 2);
  CHECK(match.player(1).invulnerableTicks > 0);
}

TEST_CASE("5.5: a heal that only takes off overflow gets nobody up") {
  Match match{text::concat({R"("enemies": {"damage": 5, "damageType": "fire"}, )", kHealKey}),
              sturdyRuleset(kPerPoint),
              {"Ada", "Bo"}};
  match.touch(1);
  CHECK(match.player(1).down);
  CHECK_FALSE(match.sees(Happening::Revived, {acting(0)}));
  CHECK(match.sees(Happening::Revived, {acting(0)}));
  CHECK(match.marks(1) == "CCC.");
}

TEST_CASE("5.5: a pool and a plain track heal by the amount") {
  for (const std::string_view health : {R"({"pool": "nerve"})", R"({"track": "stress"})"}) {
    Match match{text::concat({R"("player": {"health": )", health, "}, ", kHealKey}), sturdyRuleset(), {"Ada", "Bo"}};
    match.touch(1);
    match.touch(1);
    CHECK(match.player(1).down);
    match.sees(Happening::Revived, {acting(0)});
    CHECK(match.arena.lives(1) == 2);
    CHECK(match.marks(1).empty());
  }
}

TEST_CASE("the last one down can be healed by the down hook, but by nothing after that") {
  Match match{R"("enemies": {"damage": 4},
                 "on": {"down": [{"pay": "[sheet: op=spend pool=nerve amount=2]", "effect": "heal"}],
                        "gameOver": ["[sheet: op=damage track=harm amount=-4]"]})",
              sturdyRuleset(kPerPoint)};
  match.touch();
  CHECK(match.arena.lives(0) == 1);
  match.touch();
  CHECK(match.marks() == "....");
  CHECK(match.arena.simulation().over());
  CHECK(match.arena.lives(0) == 0);
}

TEST_CASE("each point of wound penalty takes a tenth of the speed, down to half, and healing gives it back") {
  Match match{""};
  for (const double speed : {240, 192, 120}) {
    match.touch();
    CHECK(match.speed() == doctest::Approx(speed));
  }
  match.apply("[sheet: op=damage track=harm amount=-3]");
  CHECK(match.sees(Happening::Healed));
  CHECK(match.speed() == doctest::Approx(240));
}

TEST_CASE("plain lives leave the sheet alone") {
  Match match{R"("player": {"lives": 10})"};
  match.touch();
  CHECK(match.arena.lives(0) == 9);
  CHECK(match.sheet().tracks()[0].value == 0);
}
