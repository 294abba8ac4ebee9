#include "checks/menu.h"

#include "checks/difficulty.h"

namespace bombowa::engine {

CheckAttributes attributesFor(const ruleset::LadderStep& step, const ruleset::Resolution& resolution) {
  if (namedStep(resolution, step.label) == &step) return {{"difficulty", step.label}};
  CheckAttributes numbers{{"dc", std::to_string(step.difficulty)}};
  if (step.target) numbers.emplace_back("threshold", std::to_string(*step.target));
  return numbers;
}

CheckMenu menuOf(const ruleset::Ruleset& rules, const Sheet* sheet) {
  CheckMenu menu;
  const Subjects subjects(rules.sheet, sheet);
  for (const auto& [subject, name] : subjects.all()) menu.subjects.emplace_back(subject.kind, subject.label, name);
  for (const ruleset::LadderStep& step : rules.resolution.ladder) {
    menu.ladder.emplace_back(step.label, step.difficulty, attributesFor(step, rules.resolution));
  }
  return menu;
}

}  // namespace bombowa::engine
