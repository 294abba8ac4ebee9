#include <doctest/doctest.h>

#include "fuzz/targets/json_mutation.h"
#include "fuzz/targets/samples.h"
#include "fuzz/targets/target.h"
#include "json/document.h"

namespace bombowa::fuzz {
namespace {

TEST_CASE("each fuzz target accepts its seeds, and survives half of each") {
  for (const Target& target : allTargets()) {
    CAPTURE(target.name);
    const std::vector<std::string> seeds = target.seeds();
    CHECK(seeds.size() >= 2);
    CHECK(target.words().size() >= 20);
    for (const std::string& seed : seeds) {
      CHECK_MESSAGE(target.run(seed), seed);
      target.run(std::string_view(seed).substr(0, seed.size() / 2));
    }
    CHECK_FALSE(target.run("}{"));
  }
}

TEST_CASE("a mutation of JSON is JSON, and mostly another text") {
  const std::string& seed = sampleGames().front().rulesetText;
  const std::vector<std::string> words{R"("key":)", "1"};
  Random random(1);
  int changed = 0;
  for (int turn = 0; turn < 100; ++turn) {
    const std::string mutated = mutatedJson(seed, words, random).value_or("");
    CHECK_MESSAGE(json::Document::parse(mutated).has_value(), mutated);
    changed += mutated == seed ? 0 : 1;
  }
  CHECK(changed > 80);
}

}  // namespace
}  // namespace bombowa::fuzz
