#pragma once

#include <string>
#include <vector>

#include "checks/subject.h"
#include "dice/roll.h"
#include "model/ruleset.h"

namespace bombowa::engine {

/// What can be asked of a sheet, each with the attributes that ask for it.
struct CheckMenu {
  struct Rollable {
    Subject::Kind kind;
    std::string label, skill;
  };
  struct Step {
    std::string label;
    int difficulty;
    CheckAttributes attributes;
  };
  std::vector<Rollable> subjects;
  std::vector<Step> ladder;
};

/// The step by its label, or by its numbers where the label does not find it.
[[nodiscard]] CheckAttributes attributesFor(const ruleset::LadderStep& step, const ruleset::Resolution& resolution);

/// Without a sheet there are no rows to roll.
[[nodiscard]] CheckMenu menuOf(const ruleset::Ruleset& rules, const Sheet* sheet);

}  // namespace bombowa::engine
