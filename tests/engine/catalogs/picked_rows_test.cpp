#include <doctest/doctest.h>

#include <limits>

#include "catalogs/browsing.h"
#include "catalogs/picking.h"
#include "catalogs/scaling.h"
#include "engine/catalogs/catalog_table.h"

namespace bombowa::engine {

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
