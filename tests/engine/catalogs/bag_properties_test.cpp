#include <doctest/doctest.h>

#include <array>
#include <limits>
#include <random>

#include "catalogs/bag_change.h"
#include "catalogs/browsing.h"
#include "catalogs/picking.h"
#include "catalogs/scaling.h"
#include "saving/save.h"
#include "support/fixtures.h"

namespace bombowa::engine {
namespace {

Table catalogTable() {
  auto table = Table::open(test::projectFile("tests/fixtures/catalogs.json"), {.characters = {{.name = "Oda"}}});
  REQUIRE(table);
  return *std::move(table);
}

const Sheet& odaAt(const Table& table) { return table.state().characters.front().sheet; }

}  // namespace

TEST_CASE("no run of changes overfills a slot, each can be undone, and the bag comes back from a save") {
  constexpr std::array kItems{"kit/helm", "kit/shield", "kit/nail", "kit/halo", "kit/vow", "kit/none", "arts/ember"};
  std::mt19937 random(7);
  const auto count = [&] { return random() % 2 == 0 ? std::optional{static_cast<int>(random() % 3)} : std::nullopt; };
  Table table = catalogTable();
  int changes = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const Bag before = odaAt(table).live().bag;
    const std::size_t messages = table.record().history.messages().size();
    const auto done = table.changeBag(0, {kItems.at(random() % kItems.size()), count(), count(), count()});
    const Bag after = odaAt(table).live().bag;
    REQUIRE((done || after == before));
    REQUIRE(table.record().history.messages().size() == messages + (after == before ? 0 : 1));
    const std::vector<double> taken = slotsTaken(table.rules(), after);
    REQUIRE((taken[0] <= 1 && taken[1] <= 2));
    if (after == before || ++changes % 4 != 0) continue;
    REQUIRE(table.deleteMessage(messages));
    REQUIRE(odaAt(table).live().bag == before);
  }
  CHECK(changes > 50);
  const auto restored = saveTable(table).and_then(restoreTable);
  REQUIRE(restored);
  CHECK(odaAt(*restored).live().bag == odaAt(table).live().bag);
}

TEST_CASE("refreshing takes the catalog's texts and missing cells, and leaves the player's numbers and ticks") {
  Table table = catalogTable();
  const ruleset::Sheet& rules = table.rules().sheet;
  StoredSheet sheet = *withEntry(rules, odaAt(table).stored(), "arts/ember");
  sheet = *withEntry(rules, sheet, "arts/twin-step");
  std::vector<Row>& rows = sheet.build.lists["tricks"];
  rows[0]["harm"] = std::string("9d9");
  rows[0]["ready"] = false;
  rows[0].erase("name");
  rows[2]["uses"] = 3.0;
  REQUIRE(table.setSheet(0, {sheet}));
  CHECK(pickedMarks(odaAt(table)).outdated == decltype(PickedMarks::all){"arts/ember"});

  for (const auto* const mark : {"arts/ember", "arts/twin-step"}) sheet = withEntryRefreshed(rules, sheet, mark);
  const std::vector<Row>& refreshed = sheet.build.lists["tricks"];
  CHECK(refreshed[0].at("harm") == Scalar(std::string("1d4")));
  CHECK(refreshed[0].at("name") == Scalar(std::string("Ember")));
  CHECK(refreshed[0].at("ready") == Scalar(false));
  CHECK(refreshed[2].at("uses") == Scalar(3.0));

  sheet = withoutEntry(sheet, "arts/twin-step");
  CHECK(sheet.build.lists["tricks"].size() == 1);
  CHECK(sheet.build.lists["notes"].empty());
}

TEST_CASE("a scaled number that is not finite leaves the cell alone, and rounding never goes below the minimum") {
  ruleset::Column column;
  column.min = 0.5;
  column.max = 4;
  CHECK(scaledValue({}, column, std::numeric_limits<double>::infinity()) == std::nullopt);
  CHECK(scaledValue({}, column, 0.75) == Scalar(0.5));
  column.integer = false;
  CHECK(scaledValue({}, column, 1.75) == Scalar(1.75));
}

}  // namespace bombowa::engine
