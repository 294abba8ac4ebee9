#include <doctest/doctest.h>

#include "ruleset/support/edits.h"

namespace bombowa::test {

TEST_CASE("a value of the wrong type, size or spelling is refused where it stands") {
  static constexpr Mistake kMistakes[] = {
      {"text for a number", R"("/version": "3")", "wrong-type"},
      {"null is not absent", R"("/edition": null)", "wrong-type"},
      {"another schema version", R"("/schemaVersion": 2)", "not-allowed"},
      {"a fraction", R"("/version": 1.5)", "not-integer"},
      {"too small", R"("/version": 0)", "out-of-range"},
      {"past the exact integers", R"("/version": 9007199254740992)", "out-of-range"},
      {"too large", R"("/clocks/max": 13)", "out-of-range"},
      {"a fraction of nothing", R"("/rests/0/restore/1/by/fractionOfMax": 0)", "out-of-range"},
      {"empty text", R"("/name": "")", "text-length"},
      {"long text", R"("/sheet/abilities/0/short": "123456789")", "text-length"},
      {"blank once trimmed", R"("/sheet/fields/1/suggestions/0": " \u00a0")", "text-length"},
      {"a bracket", R"("/name": "a [b")", "unsafe-text"},
      {"macro braces", R"("/name": "a }} b")", "unsafe-text"},
      {"a tab", R"("/name": "a\tb")", "unsafe-text"},
      {"a line separator", R"("/name": "a\u2028b")", "unsafe-text"},
      {"next line", R"("/name": "a\u0085b")", "unsafe-text"},
      {"a ruleset id with a capital", R"("/id": "Salt")", "bad-id"},
      {"a ruleset id with a newline", R"("/id": "salt\n")", "bad-id"},
      {"a double hyphen", R"("/id": "salt--marsh")", "bad-id"},
      {"an icon", R"("/sheet/live/conditions/0/icon": "drop")", "bad-id"},
      {"a map's key", R"("/sheet/lists/0/pools/rechargeDays/Week": 1)", "bad-id"},
      {"an unknown word", R"("/gm/opposition": "gm")", "not-allowed"},
      {"false where only true will do", R"("/sheet/derived/6/signed": false)", "not-allowed"},
      {"an empty list", R"("/clocks/sizes": [])", "too-few"},
      {"a long list", R"("/clocks/sizes": [2, 3, 4, 5, 6, 7, 8])", "too-many"},
      {"half a pair", R"("/sheet/derived/1/table/0": [1])", "too-few"},
      {"a number for a reference", R"("/sheet/live/pools/0/max": 5)", "wrong-type"},
      {"a number for an amount", R"("/rests/0/restore/3/by": -1)", "wrong-type"},
      {"two forms of an amount", R"("/rests/0/restore/3/by": {"const": -1, "fractionOfMax": 1})", "exactly-one"},
      {"an unknown type", R"("/sheet/fields/0/type": "integer")", "not-allowed"},
      {"an unknown kind", R"("/resolution/kind": "dice")", "not-allowed"},
      {"an opaque block that is no object", R"("/battle": [])", "wrong-type"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("an unknown key is reported at that key, and a missing one where it would be") {
  static constexpr Mistake kMistakes[] = {
      {"unknown", R"("/sheet/colour": "red")", "unknown-key"},
      {"of another type", R"("/sheet/fields/0/maxLength": 3)", "unknown-key"},
      {"of another kind", R"("/resolution/advantage": true)", "unknown-key"},
      {"a prototype", R"("/sheet/__proto__": {})", "unknown-key"},
      {"a schema below the root", R"("/sheet/$schema": "x")", "unknown-key"},
      {"a reference inside gm", R"("/gm/gmReference": "x")", "unknown-key"},
      {"missing", R"x("/gm/checkGuidance": "(gone)")x", "missing-key"},
      {"a missing tag", R"x("/sheet/fields/0/type": "(gone)")x", "missing-key"},
      {"a missing block", R"x("/sheet": "(gone)")x", "missing-key"},
      {"misspelt", R"x("/sheet/abilities/0/lable": "Grip", "/sheet/abilities/0/label": "(gone)")x", "unknown-key"},
      {"another word for it", R"x("/sheet/abilities/0/title": "Grip", "/sheet/abilities/0/label": "(gone)")x",
       "unknown-key"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("a damaged declaration does not make its uses wrong") {
  static constexpr Mistake kMistakes[] = {
      {"no id", R"x("/sheet/abilities/0/id": "(gone)")x", "missing-key"},
      {"a malformed id", R"("/sheet/abilities/0/id": "Grip!")", "bad-id"},
      {"a malformed id, used as written",
       R"("/sheet/live/text/0/id": "My-Errand", "/rests/0/clear/text/0": "My-Errand")", "bad-id"},
      {"not an object", R"("/sheet/fields/0": "rank")", "wrong-type"},
      {"not a list", R"("/sheet/fields": {})", "wrong-type"},
      {"values that are no list", R"("/sheet/fields/4/values": "drover")", "wrong-type"},
      {"levels that are no list", R"("/sheet/live/tracks/1/levels": 2)", "wrong-type"},
  };
  checkErrors(everyPart(), kMistakes);
}

}  // namespace bombowa::test
