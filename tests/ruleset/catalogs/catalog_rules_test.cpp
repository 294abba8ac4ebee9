#include <doctest/doctest.h>

#include "ruleset/support/edits.h"
#include "support/fixtures.h"

// The fixture obeys every rule, and each edit breaks one.
namespace bombowa::test {

TEST_CASE("a catalog's header") {
  static constexpr Mistake kMistakes[] = {
      {"an id twice", R"("/catalogs/3": {"id": "kit", "label": "Kit", "holds": "items", "entries": []})",
       "duplicate-id", "+/id"},
      {"no source", R"x("/catalogs/3/asset": "(gone)")x", "catalog-source", "/catalogs/3"},
      {"two sources", R"("/catalogs/1/asset": "catalogs/kit.json")", "catalog-source", "/catalogs/1"},
      {"a file beside a lender", R"("/catalogs/4/asset": "catalogs/lent.json")", "conflicting-key", "/catalogs/4"},
      {"another file", R"("/catalogs/3/asset": "tomes.json")", "asset-path"},
      {"items that feed", R"("/catalogs/1/feeds": ["tricks"])", "conflicting-key"},
      {"rows that feed nothing", R"x("/catalogs/0/feeds": "(gone)")x", "missing-key"},
      {"no entries and no feeds", R"("/catalogs/3": {"id": "tomes", "label": "Tomes", "entries": []})", "missing-key",
       "+/feeds"},
      {"an unknown list", R"("/catalogs/0/feeds/0": "trick")", "unknown-name"},
      {"creatures without combat", R"x("/combat": "(gone)")x", "needs-key", "/catalogs/2/holds"},
      {"items without their terms", R"x("/items": "(gone)", "/sheet/derived/1/of/0": {"const": 1})x", "needs-key",
       "/catalogs/1/holds"},
      {"holds forgotten", R"x("/catalogs/1/holds": "(gone)")x", "needs-key", "/catalogs/1/entries/0/item"},
      {"holds on a catalog of rows", R"("/catalogs/0/holds": "items")", "conflicting-key", "/catalogs/0/feeds"},
      {"a filter twice", R"("/catalogs/0/filters/-": {"id": "tier", "label": "Tier", "type": "text"})", "duplicate-id",
       "/catalogs/0/filters/3/id"},
      {"an unknown field to start from", R"("/catalogs/0/filters/2/startFrom/field": "job")", "unknown-name"},
      {"a cell of no length", R"("/catalogs/0/units/distance/perCell": 0)", "out-of-range"},
      {"a lender's id", R"("/catalogs/4/from/ruleset": "Other game")", "bad-id"},
      {"a lender's field", R"("/catalogs/4/from/sheet/fields/level": 3)", "wrong-type"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

TEST_CASE("an entry") {
  static constexpr Mistake kMistakes[] = {
      {"an id twice", R"("/catalogs/0/entries/3/id": "ember")", "duplicate-id"},
      {"an id with an underscore", R"("/catalogs/0/entries/3/id": "an_echo")", "bad-id"},
      {"a summary of two lines", R"("/catalogs/0/entries/0/summary": "a\nb")", "unsafe-text"},
      {"a summary with a C1 control", R"("/catalogs/0/entries/0/summary": "a\u009fb")", "unsafe-text"},
      {"an unknown key", R"("/catalogs/0/entries/0/price": 3)", "unknown-key"},
      {"rows and a creature", R"("/catalogs/0/entries/3/creature": {"tier": "pest", "sheet": {}})", "entry-content",
       "/catalogs/0/entries/3"},
      {"nothing at all", R"x("/catalogs/0/entries/3/rows": "(gone)")x", "entry-content", "/catalogs/0/entries/3"},
      {"mechanics on an item", R"("/catalogs/1/entries/0/mechanics": {"kind": "buff"})", "conflicting-key"},
      {"grants on a creature", R"("/catalogs/2/entries/0/grants": {"sets": {"rank": 1}})", "conflicting-key"},
      {"no item among items", R"x("/catalogs/1/entries/2/item": "(gone)")x", "missing-key"},
      {"no creature among creatures", R"x("/catalogs/2/entries/0/creature": "(gone)")x", "missing-key"},
      {"a creature among items",
       R"("/catalogs/1/entries/2": {"id": "rat", "label": "Rat", "creature": {"tier": "pest", "sheet": {}}})",
       "needs-key", "+/creature"},
      {"an item among rows",
       R"("/catalogs/0/entries/3": {"id": "cap", "label": "Cap", "item": {"category": "armour"}})", "needs-key",
       "+/item"},
      {"an unknown filter", R"("/catalogs/0/entries/0/filters/size": 1)", "unknown-name"},
      {"text for a number", R"("/catalogs/0/entries/0/filters/tier": "1")", "wrong-type"},
      {"tags for a text", R"("/catalogs/0/entries/0/filters/school": ["Fire"])", "wrong-type"},
      {"text for tags", R"("/catalogs/0/entries/0/filters/trades": "Smith")", "wrong-type"},
      {"aliases on rows", R"("/catalogs/0/entries/0/aliases": ["Coal"])", "needs-key"},
      {"a default in no group", R"x("/catalogs/0/entries/1/exclusive": "(gone)")x", "needs-key",
       "/catalogs/0/entries/1/exclusiveDefault"},
      {"a second default", R"("/catalogs/0/entries/3/exclusiveDefault": true)", "second-default"},
      {"offered by an unknown field", R"("/catalogs/0/entries/3/offeredWhen/field": "renown")", "unknown-name"},
      {"offered by live state", R"("/catalogs/0/entries/3/offeredWhen": {"livePool": "breath"})", "live-dependency",
       "+/livePool"},
      {"scaling by items", R"("/catalogs/0/entries/0/mechanics/scales/from/derived": "plating")", "live-dependency"},
      {"scaling without a table", R"x("/catalogs/0/entries/0/mechanics/scales/table": "(gone)")x", "missing-key"},
      {"targets that do not rise",
       R"("/catalogs/0/entries/0/mechanics/targetsScale": {"from": {"const": 1}, "table": [[2, 1], [2, 2]]})",
       "not-rising", "+/table/1/0"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

TEST_CASE("variants and their parent name each other") {
  static constexpr Mistake kMistakes[] = {
      {"listed twice", R"("/catalogs/0/entries/1/variants/-": "long-step")", "repeated",
       "/catalogs/0/entries/1/variants"},
      {"its own variant", R"("/catalogs/0/entries/1/variants/-": "twin-step")", "self-reference",
       "/catalogs/0/entries/1/variants"},
      {"its own parent", R"("/catalogs/0/entries/3/variantOf": "echo")", "self-reference"},
      {"both keys", R"("/catalogs/0/entries/2/variants": ["echo"])", "conflicting-key"},
      {"an unknown variant", R"("/catalogs/0/entries/1/variants/0": "long-stop")", "unknown-name"},
      {"an unknown parent", R"("/catalogs/0/entries/2/variantOf": "twin-stop")", "unknown-name"},
      {"a variant with no parent", R"x("/catalogs/0/entries/2/variantOf": "(gone)")x", "variant-link",
       "/catalogs/0/entries/1/variants/0"},
      {"a variant with another parent", R"("/catalogs/0/entries/2/variantOf": "echo")", "variant-link",
       "/catalogs/0/entries/1/variants/0"},
      {"a parent that does not list it", R"x("/catalogs/0/entries/1/variants": "(gone)")x", "variant-link",
       "/catalogs/0/entries/2/variantOf"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

TEST_CASE("an item") {
  static constexpr Mistake kMistakes[] = {
      {"no category", R"x("/catalogs/1/entries/0/item/category": "(gone)")x", "missing-key"},
      {"an unknown category", R"("/catalogs/1/entries/0/item/category": "armor")", "unknown-name"},
      {"an unknown tag", R"("/catalogs/1/entries/0/item/tags/0": "wood")", "unknown-name"},
      {"a tag twice", R"("/catalogs/1/entries/0/item/tags/-": "metal")", "repeated",
       "/catalogs/1/entries/0/item/tags/1"},
      {"an unknown stat", R"("/catalogs/1/entries/0/item/stats/edge": 1)", "unknown-name",
       "/catalogs/1/entries/0/item/stats"},
      {"a stat out of range", R"("/catalogs/1/entries/0/item/stats/plating": 6)", "out-of-range",
       "/catalogs/1/entries/0/item/stats"},
      {"an unknown slot", R"("/catalogs/1/entries/0/item/slots/feet": 1)", "unknown-name"},
      {"more of a slot than there is", R"("/catalogs/1/entries/0/item/slots/head": 2)", "above-limit"},
      {"binds without binding", R"x("/items/binding": "(gone)", "/catalogs/1/entries/4/item/binds": "(gone)")x",
       "needs-key", "/catalogs/1/entries/3/item/binds"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

TEST_CASE("a catalog is judged against each sheet whose builder names it, and otherwise against the character's") {
  static constexpr Mistake kMistakes[] = {
      {"a character's field on the party", R"("/catalogs/5/entries/0/rows/0/scaled/sacks/from/field": "rank")",
       "unknown-name"},
      {"a character's list on the party", R"("/catalogs/5/feeds/-": "notes")", "unknown-name", "/catalogs/5/feeds/1"},
      {"the party's list on the character", R"("/catalogs/3/feeds/0": "cargo")", "unknown-name"},
      {"a layer and the party's filters", R"("/layers/0/catalogs/1/hide/filter": "tier")", "unknown-name"},
  };
  checkErrors(projectFile("tests/fixtures/catalogs.json"), kMistakes);
}

}  // namespace bombowa::test
