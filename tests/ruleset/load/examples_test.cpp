#include <doctest/doctest.h>

#include "load/load.h"
#include "support/fixtures.h"
#include "support/rulesets.h"

namespace bombowa::ruleset {

TEST_CASE("the bundled rulesets are valid") {
  for (const std::string name : {"classic", "heist", "horror", "adventure", "one-number", "voyage"}) {
    const Loaded loaded = loadRuleset(test::projectFile("ruleset/examples/" + name + ".json"));
    CHECK_MESSAGE(loaded.report.valid(), name, test::messagesOf(loaded.report));
  }
}

}  // namespace bombowa::ruleset
