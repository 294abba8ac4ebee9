#include <doctest/doctest.h>

#include "engine/table/console.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kBeforeRoute = R"("sheet": {
  "fields": [{"id": "job", "label": "Job", "type": "text", "maxLength": 20, "default": "pilot"},
             {"id": "rank", "label": "Rank", "type": "number", "min": 0, "max": 9}],
  "advancement": {"fields": ["job", "rank"]}})";

constexpr std::string_view kAfterRoute = R"("sheet": {"version": 2,
  "fields": [{"id": "trade", "label": "Trade", "type": "text", "maxLength": 20, "default": "pilot"},
             {"id": "wings", "label": "Wings", "type": "number", "min": 0, "max": 9},
             {"id": "stripes", "label": "Stripes", "type": "number", "min": 0, "max": 9}],
  "advancement": {"fields": ["wings"]},
  "migrations": [{"from": 1, "steps": [
    {"route": "rank", "by": "job", "cases": [{"words": ["pilot"], "to": "wings"}], "else": "stripes"},
    {"rename": "field", "from": "job", "to": "trade"}]}]})";

TEST_CASE("an advanced field follows a route migration, on a blank sheet as on a written one") {
  for (const std::string_view build : {"", R"({"fields": {"job": "pilot", "rank": 1}})"}) {
    CAPTURE(build);
    Console console(kBeforeRoute, {{"Ada", build}, {"Bo", build}});
    console.sheet("who=party op=advance field=rank to=4");
    console.sheet("who=Bo op=advance field=job to=cook");
    console.setRules(kAfterRoute);
    CHECK(console.read(R"({"field": "wings"})", 0) == 4);
    CHECK(console.read(R"({"field": "stripes"})", 0) == 0);
    CHECK(console.read(R"({"field": "stripes"})", 1) == 4);

    console.sheet("op=advance field=wings by=1");
    CHECK(console.read(R"({"field": "wings"})", 0) == 5);
  }
}

}  // namespace
}  // namespace bombowa::test
