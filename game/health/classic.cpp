#include "health/classic.h"

namespace bombowa::game {

std::string_view classicRuleset() {
  return
#include "embedded/classic.json.inc"
      ;
}

std::string classicRulesetWith(int lives) {
  constexpr std::string_view kBeforeLives = R"("const": )";
  std::string ruleset{classicRuleset()};
  return ruleset.replace(ruleset.find(kBeforeLives) + kBeforeLives.size(), 1, std::to_string(lives));
}

}  // namespace bombowa::game
