#include "sheet/column_roll.h"

#include <doctest/doctest.h>

#include <set>

#include "engine/table/console.h"

namespace bombowa::test {
namespace {

TEST_CASE("a column's roll takes its die from the row, and is held to the column's range") {
  const Console console(R"("sheet": {"lists": [{"id": "levels", "label": "Levels", "maxItems": 9, "columns": [
    {"id": "die", "label": "Die", "type": "enum", "values": ["d4", "12"]},
    {"id": "sides", "label": "Sides", "type": "number", "min": 0, "max": 200},
    {"id": "gain", "label": "Gain", "type": "number", "min": 3, "max": 6, "roll": {"count": 2, "sides": {"column": "die"}}},
    {"id": "luck", "label": "Luck", "type": "number", "min": 0, "max": 200, "roll": {"sides": {"column": "sides"}}}]}]})",
                        {{"Ada", R"({"lists": {"levels": [{}, {"die": "12", "sides": 101}]}})"}});
  const engine::Sheet& sheet = console.table.state().characters[0].sheet;
  Random random(1);
  std::set<double> values;
  for (int trial = 0; trial < 100; ++trial) values.insert(rollCell(sheet, 0, 0, 2, random)->value);
  CHECK(values == std::set<double>{3, 4, 5, 6});

  const auto rolled = rollCell(sheet, 0, 1, 2, random);
  CHECK(rolled->sides == 12);
  CHECK(rolled->faces.size() == 2);
  CHECK(!rollCell(sheet, 0, 0, 3, random));
  CHECK(!rollCell(sheet, 0, 1, 3, random));
}

}  // namespace
}  // namespace bombowa::test
