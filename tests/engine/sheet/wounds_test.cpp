#include <doctest/doctest.h>

#include "engine/table/console.h"

using bombowa::test::Console;

namespace {

constexpr std::string_view kWounds = R"(
  "sheet": {
    "fields": [{"id": "size", "label": "Size", "type": "number", "min": 0, "max": 99, "default": 3}],
    "lists": [{"id": "scars", "label": "Scars", "maxItems": 9, "hideWhen": {"field": "size", "equals": 9}, "columns": [
      {"id": "count", "label": "Count", "type": "number", "min": 0, "max": 4, "default": 1},
      {"id": "penalty", "label": "Penalty", "type": "number", "min": -9, "max": 0}]}],
    "live": {"tracks": [
      {"id": "harm", "label": "Harm", "min": 0, "max": 3,
       "levels": [{"label": "Sore", "penalty": -1}, {"label": "Hurt", "penalty": -2}, {"label": "Down", "penalty": -5}],
       "extra": {"list": "scars", "countColumn": "count", "penaltyColumn": "penalty"},
       "kinds": [{"id": "c", "label": "Burn", "severity": 9}, {"id": "a", "label": "Bruise", "severity": -4},
                 {"id": "b", "label": "Cut", "severity": 0}]},
      {"id": "grit", "label": "Grit", "min": 0, "max": {"field": "size"}, "onFull": "refuse",
       "boxes": {"penalty": {"by": "remaining", "table": [[0, -4], [1, -2], [3, -1], [4, 0]]}},
       "kinds": [{"id": "a", "label": "A", "severity": 1}]},
      {"id": "slots", "label": "Slots", "min": 0, "max": {"field": "size"}, "onFull": "refuse", "fill": "indexed",
       "boxes": {"penalty": {"by": "filled", "table": [[1, -1]]}},
       "kinds": [{"id": "a", "label": "A", "severity": 1}, {"id": "b", "label": "B", "severity": 2}]}]}},
  "rests": [{"id": "two", "label": "Two", "restore": [{"track": "harm", "by": {"const": -2}}]},
            {"id": "one", "label": "One", "restore": [{"track": "harm", "to": 1}]},
            {"id": "light", "label": "Light", "restore": [{"track": "harm", "kind": "a", "to": "min"}]},
            {"id": "more", "label": "More", "restore": [{"track": "harm", "by": {"const": 2}}]}])";

/// One letter for each box, "." for a clear one, and then any overflow.
std::string boxes(const Console& console, std::size_t track = 0) {
  const auto& marks = console.table.state().characters[0].sheet.tracks()[track].marks;
  std::string shown;
  for (const auto& box : marks.boxes)
    shown += box ? console.table.rules().sheet.live.tracks[track].wounds->kinds[*box].id : ".";
  return marks.overflow > 0 ? shown + "+" + std::to_string(marks.overflow) : shown;
}

std::string hit(Console& console, std::string_view rest) { return console.sheet("op=damage " + std::string(rest)); }

}  // namespace

TEST_CASE("a full track raises its lightest mark one step, whatever kind arrives") {
  Console console(kWounds);
  hit(console, "track=harm kind=bruise amount=3");
  hit(console, "track=harm kind=burn amount=1");
  CHECK(boxes(console) == "baa");
  hit(console, "track=harm kind=a amount=3");
  CHECK(boxes(console) == "cbb");
  CHECK(hit(console, "track=harm kind=a amount=4") == "Harm 3/3 Down +2 over");
  CHECK(hit(console, "track=harm kind=a amount=1") == "Harm 3/3 Down +1 over");
  for (int times = 0; times < 11; ++times) hit(console, "track=harm kind=a amount=100000");
  CHECK(boxes(console) == "ccc+1000000");
}

TEST_CASE("healing takes overflow first, then the lightest mark or only the kind named") {
  Console console(kWounds);
  hit(console, "track=harm kind=c amount=4");
  CHECK(hit(console, "track=harm kind=a amount=-3") == "Harm 3/3 Down");
  hit(console, "track=harm kind=nonsense amount=-2");
  hit(console, "track=harm kind=a amount=1");
  hit(console, "track=harm kind=b amount=1");
  CHECK(boxes(console) == "cba");
  hit(console, "track=harm kind=b amount=-2");
  CHECK(boxes(console) == "ca.");
  CHECK(hit(console, "track=harm amount=-100000") == "Harm 0/3");
  CHECK(console.live() == "{}");
}

TEST_CASE("a wound command's amount is checked before its kind, and its box after") {
  Console console(kWounds);
  CHECK(hit(console, "track=harm kind=x amount=0") == "refused: bad-amount");
  CHECK(hit(console, "track=harm kind=x amount=1 box=0") == "refused: unknown-kind");
  CHECK(hit(console, "track=harm amount=-1 box=65") == "refused: bad-amount");
  CHECK(hit(console, "track=harm kind=a amount=1 box=3") == "Harm 1/3 Sore");
}

TEST_CASE("a refusing track takes all of a blow or none of it") {
  Console console(kWounds);
  CHECK(hit(console, "track=grit kind=a amount=4") == "refused: no-box");
  CHECK(hit(console, "track=grit kind=a amount=3") == "Grit 3/3");
  CHECK(hit(console, "track=slots kind=a amount=2 box=3") == "refused: no-box");
  CHECK(boxes(console, 2) == "...");
}

TEST_CASE("indexed marks never move, and the highest of the lightest heals first") {
  Console console(kWounds);
  hit(console, "track=slots kind=a amount=2");
  hit(console, "track=slots kind=b amount=1");
  hit(console, "track=slots amount=-1");
  CHECK(boxes(console, 2) == "a.b");
}

TEST_CASE("a table of boxes gives a penalty by count, even on a clear track") {
  Console console(kWounds);
  CHECK(console.read(R"({"liveTrack": "grit", "read": "penalty"})") == -1);
  CHECK(console.read(R"({"liveTrack": "slots", "read": "penalty"})") == -1);
  hit(console, "track=grit kind=a amount=2");
  CHECK(console.read(R"({"liveTrack": "grit", "read": "penalty"})") == -2);
  CHECK(console.read(R"({"liveTrack": "grit", "read": "remaining"})") == 1);
}

TEST_CASE("extra levels go after the last that is no worse, and each box has its own penalty") {
  Console console(kWounds, {{"Ada", R"({"lists": {"scars": [
    {"penalty": -2}, {"count": 2.9, "penalty": -3.5}, {"count": "x"}, {"count": -1, "penalty": -9}]}})"}});
  const std::vector<std::pair<std::string, double>> expected{{"0", 0},   {"Sore", -1}, {"Hurt", -2}, {"Hurt", -2},
                                                             {"-3", -3}, {"-3", -3},   {"Down", -5}};
  int marked = 0;
  for (const auto& [label, penalty] : expected) {
    CHECK(hit(console, "track=harm kind=a amount=1") == "Harm " + std::to_string(++marked) + "/7 " + label);
    CHECK(console.read(R"({"liveTrack": "harm", "read": "penalty"})") == penalty);
  }
}

TEST_CASE("a track has at most 64 levels, and a hidden list adds none") {
  const std::string scars = R"("lists": {"scars": [{"count": 99}, {"count": 16}, {"count": 16}, {"count": 16}]}})";
  CHECK(Console(kWounds, {{"Ada", "{" + scars}}).read(R"({"liveTrack": "harm", "read": "remaining"})") == 64);
  CHECK(Console(kWounds, {{"Ada", R"({"fields": {"size": 9}, )" + scars}})
            .read(R"({"liveTrack": "harm", "read": "remaining"})") == 3);
}

TEST_CASE("editing a build never undoes damage: marks that no longer fit become overflow") {
  Console console(kWounds, {{"Ada", R"({"lists": {"scars": [{"count": 2}]}})"}});
  hit(console, "track=harm kind=a amount=2");
  hit(console, "track=harm kind=c amount=2");
  hit(console, "track=slots kind=b amount=1 box=3");
  console.setBuild(R"({"fields": {"size": 2}})");
  CHECK(boxes(console) == "cca+1");
  CHECK(boxes(console, 2) == "..+1");

  hit(console, "track=slots kind=a amount=1");
  console.setBuild(R"({"lists": {"scars": [{"count": 2}]}})");
  CHECK(boxes(console) == "ccaa.");
  CHECK(boxes(console, 2) == "a..+1");
}

TEST_CASE("a rest only ever heals a wound track") {
  Console console(kWounds);
  hit(console, "track=harm kind=c amount=5");
  CHECK(console.sheet("op=rest rest=more") == "More");
  CHECK(console.sheet("op=rest rest=light") == "Light: Harm 3/3");
  CHECK(boxes(console) == "ccc");
  hit(console, "track=harm kind=c amount=1");
  CHECK(console.sheet("op=rest rest=two") == "Two: Harm 2/3");
  CHECK(console.sheet("op=rest rest=one") == "One: Harm 1/3");
  CHECK(console.sheet("op=rest rest=one") == "One");
}
