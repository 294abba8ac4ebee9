#pragma once

#include <string>
#include <vector>

#include "checks/subject.h"
#include "dice/roll.h"
#include "model/ruleset.h"

namespace bombowa::engine {

/// The things that a sheet can roll and the difficulty steps, each with the tag attributes that select it.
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

/// The attributes that select a ladder step: its label, or its numbers if the label would not find it.
[[nodiscard]] CheckAttributes attributesFor(const ruleset::LadderStep& step, const ruleset::Resolution& resolution);

/// Builds the menu for a sheet. If `sheet` is null, the menu has no list rows.
[[nodiscard]] CheckMenu menuOf(const ruleset::Ruleset& rules, const Sheet* sheet);

}  // namespace bombowa::engine
