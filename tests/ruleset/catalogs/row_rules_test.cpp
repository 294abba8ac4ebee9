#include <doctest/doctest.h>

#include "ruleset/support/edits.h"
#include "support/fixtures.h"

// The fixture obeys every rule, and each edit breaks one.
namespace bombowa::test {

TEST_CASE("a row") {
  static constexpr Mistake kMistakes[] = {
      {"an unknown list", R"("/catalogs/0/entries/0/rows/0/list": "trick")", "unknown-name"},
      {"a list that is not fed", R"("/catalogs/0/feeds": ["tricks"])", "list-not-fed",
       "/catalogs/0/entries/1/rows/2/list"},
      {"an unknown column", R"("/catalogs/0/entries/0/rows/0/values/cost": 1)", "unknown-name",
       "/catalogs/0/entries/0/rows/0/values"},
      {"a required cell left out", R"x("/catalogs/0/entries/0/rows/0/values/name": "(gone)")x", "missing-cell",
       "/catalogs/0/entries/0/rows/0/values"},
      {"a required cell misspelt", R"("/catalogs/0/entries/3/rows/0/values": {"nmae": "Echo"})", "unknown-name"},
      {"a number too great", R"("/catalogs/0/entries/0/rows/0/values/uses": 5)", "out-of-range",
       "/catalogs/0/entries/0/rows/0/values"},
      {"a number too small", R"("/catalogs/0/entries/0/rows/0/values/uses": -1)", "out-of-range",
       "/catalogs/0/entries/0/rows/0/values"},
      {"a fraction", R"("/catalogs/0/entries/0/rows/0/values/uses": 1.5)", "not-integer",
       "/catalogs/0/entries/0/rows/0/values"},
      {"text for a number", R"("/catalogs/0/entries/0/rows/0/values/uses": "1")", "wrong-type",
       "/catalogs/0/entries/0/rows/0/values"},
      {"a number for a boolean", R"("/catalogs/0/entries/0/rows/0/values/ready": 1)", "wrong-type",
       "/catalogs/0/entries/0/rows/0/values"},
      {"no value of the enum", R"("/catalogs/0/entries/0/rows/0/values/die": "d6")", "unknown-value",
       "/catalogs/0/entries/0/rows/0/values"},
      {"a text too long", R"("/catalogs/0/entries/0/rows/0/values/name": "Thirteen long")", "text-length",
       "/catalogs/0/entries/0/rows/0/values"},
      {"dice too long", R"("/catalogs/0/entries/0/rows/0/values/harm": "1d4+1d4+1d4+1d4+1d4+1d4+1d4+1d4+1d4+1d4+1")",
       "text-length", "/catalogs/0/entries/0/rows/0/values"},
      {"standing for no catalog", R"("/catalogs/0/entries/3/rows/0/standsFor": "crafts/ember")", "unknown-name"},
      {"standing for no entry", R"("/catalogs/0/entries/3/rows/0/standsFor": "arts/cinder")", "unknown-name"},
      {"standing for another list's entry", R"("/catalogs/0/entries/3/rows/0/standsFor": "tomes/any")", "list-not-fed"},
      {"standing for an item", R"("/catalogs/0/entries/3/rows/0/standsFor": "kit/helm")", "list-not-fed"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

TEST_CASE("a scaled column") {
  static constexpr Mistake kMistakes[] = {
      {"none", R"("/catalogs/0/entries/0/rows/0/scaled": {})", "too-few"},
      {"no column", R"("/catalogs/0/entries/0/rows/0/scaled/cost": {"from": {"const": 1}})", "unknown-name"},
      {"a table and texts", R"("/catalogs/0/entries/0/rows/0/scaled/die/table": [[1, 1]])", "conflicting-key",
       "/catalogs/0/entries/0/rows/0/scaled/die"},
      {"a number for an enum", R"x("/catalogs/0/entries/0/rows/0/scaled/die/texts": "(gone)")x", "wrong-field-type",
       "/catalogs/0/entries/0/rows/0/scaled/die"},
      {"texts for dice", R"("/catalogs/0/entries/0/rows/0/scaled/harm": {"from": {"const": 1}, "texts": [[1, "1d6"]]})",
       "wrong-field-type"},
      {"a table that does not rise", R"("/catalogs/0/entries/0/rows/0/scaled/uses/table/1/0": 1)", "not-rising"},
      {"texts that do not rise", R"("/catalogs/0/entries/0/rows/0/scaled/die/texts/1/0": 2)", "not-rising",
       "/catalogs/0/entries/0/rows/0/scaled/die/texts"},
      {"no value of the enum", R"("/catalogs/0/entries/0/rows/0/scaled/die/texts/1/1": "d6")", "unknown-value",
       "/catalogs/0/entries/0/rows/0/scaled/die/texts/1"},
      {"no value to start from", R"x("/catalogs/0/entries/0/rows/0/values/uses": "(gone)")x", "missing-cell",
       "/catalogs/0/entries/0/rows/0/values"},
      {"rows of one name", R"("/catalogs/0/entries/1/rows/1/values/name": " Left")", "scaled-rows-alike",
       "/catalogs/0/entries/1/rows/0/scaled"},
      {"a row with no name", R"("/catalogs/0/entries/1/rows/1/values/name": " ")", "scaled-rows-alike",
       "/catalogs/0/entries/1/rows/0/scaled"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

TEST_CASE("what a scaled column may not read") {
  static constexpr Mistake kMistakes[] = {
      {"an unknown field", R"("/catalogs/0/entries/0/rows/0/scaled/uses/from/field": "level")", "unknown-name"},
      {"a pool", R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"livePool": "breath"})", "live-dependency",
       "+/livePool"},
      {"items, through a derived value", R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"derived": "plating"})",
       "live-dependency", "+/derived"},
      {"a list", R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"listSum": {"list": "notes", "count": true}})",
       "list-dependency"},
      {"a list, through a derived value", R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"derived": "known"})",
       "list-dependency"},
      {"a list, through a cap",
       R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"skillMod": "haul"}, "/sheet/skills/0/cap": {"derived": "known"})",
       "list-dependency"},
      {"a list, through proficiency",
       R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"skillMod": "haul"}, "/resolution/proficiency/bonus": {"derived": "known"})",
       "list-dependency"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

}  // namespace bombowa::test
