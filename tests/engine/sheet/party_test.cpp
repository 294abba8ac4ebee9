#include <doctest/doctest.h>

#include "engine/table/console.h"
#include "table/messages.h"

using namespace bombowa;
using test::Console;
using test::sheetFrom;

namespace {

double partyField(const Console& console, std::string_view id) {
  const engine::Sheet& sheet = console.table.state().party->sheet;
  return sheet.fieldNumber(*sheet.rules().fields.find(id));
}

double revision(const Console& console) { return console.table.record().partyRevision; }

}  // namespace

TEST_CASE("the party sheet takes spend, restore and advance on a field, and nothing else") {
  Console console;
  CHECK(console.table.apply("[sheet: sheet=party op=heal pool=Coin amount=3]")->tags[0].digest.english() ==
        "party restore Coin -> 3/8");
  CHECK(console.sheet("sheet=party op=advance field=fame by=2") == "2");
  CHECK(console.sheet("sheet=party op=advance field=hands by=1") == "refused: not-allowed");
  CHECK(console.sheet("sheet=party op=rest rest=nap") == "refused: not-allowed");
  CHECK(console.sheet("sheet=party op=heal amount=1") == "refused: unknown-pool");
  CHECK(console.sheet("sheet=party op=spend pool=spark amount=1") == "refused: unknown-pool");
  CHECK(console.sheet("sheet=party who=Bórin op=spend pool=coin amount=1") == "refused: malformed");
  CHECK(console.sheet("sheet=\" party\" op=spend pool=coin amount=1") == "refused: unknown-sheet");
  CHECK(console.rewrite("[sheet: sheet=party]") ==
        R"([sheet: sheet="party" raw="sheet=party" result="refused" reason="malformed"])");
  CHECK(Console(R"("clocks": {})").sheet("sheet=party op=spend pool=coin amount=1") == "refused: unknown-sheet");
}

TEST_CASE("fields from the members follow joining, leaving and advancing at once, within their range") {
  Console console;
  CHECK(partyField(console, "hands") == 2);
  console.sheet("who=party op=advance field=xp by=20");
  CHECK(partyField(console, "lore") == 40);
  REQUIRE(console.table.addCharacter({"Cy", sheetFrom(R"({"fields": {"xp": 30}})")}));
  REQUIRE(console.table.addCharacter({"Di"}));
  CHECK(partyField(console, "lore") == 50);
  CHECK(console.sheet("sheet=party op=spend pool=oars amount=1") == "2/3");
  REQUIRE(console.table.removeCharacter(2));
  CHECK(partyField(console, "lore") == 40);
}

TEST_CASE("the revision counts saves and changes to the stored sheet, and not pools") {
  Console console;
  console.run("[sheet: sheet=party op=restore pool=coin amount=3][sheet: sheet=party op=advance field=fame by=0]");
  CHECK(revision(console) == 0);
  console.sheet("sheet=party op=advance field=fame by=1");
  CHECK(revision(console) == 1);
  REQUIRE(console.table.regenerate(1, "Nothing happens."));
  CHECK(revision(console) == 2);
  REQUIRE(console.table.selectSwipe(1, 0));
  REQUIRE(console.table.selectSwipe(1, 0));
  CHECK(revision(console) == 3);
  REQUIRE(console.table.deleteMessage(1));
  CHECK(revision(console) == 4);
  REQUIRE(console.table.deleteMessage(0));
  CHECK(revision(console) == 4);
}

TEST_CASE("a stale save is refused, and the same draft can be saved against the new revision") {
  Console console;
  const engine::GivenSheet draft = sheetFrom(R"({"fields": {"fame": 7, "hands": 0}})");
  console.sheet("sheet=party op=advance field=fame to=2");
  CHECK(console.table.saveParty(draft, 0).error().fault == engine::fault::kStaleRevision);
  CHECK(partyField(console, "fame") == 2);
  REQUIRE(console.table.saveParty(draft, 1));
  CHECK(partyField(console, "fame") == 7);
  CHECK(partyField(console, "hands") == 2);
  CHECK(revision(console) == 2);
}
