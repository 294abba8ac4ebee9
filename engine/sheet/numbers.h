#pragma once

#include <optional>
#include <string>
#include <vector>

#include "state/build.h"

namespace bombowa::engine {

struct AbilityValue {
  double score = 0, modifier = 0;
};

/// A skill's or a save's number, and the parts that it is made of.
struct SkillValue {
  Index tier = 0;  ///< 0 is untrained.
  double ability = 0, training = 0, bonus = 0, untrained = 0;
  double uncapped = 0;
  std::optional<double> cap;  ///< Rounded down.
  double number = 0;
};

/// A sheet's computed numbers. Each list is in declaration order.
struct Numbers {
  std::vector<AbilityValue> abilities;
  std::vector<double> derived;
  double proficiency = 0;
  std::vector<SkillValue> skills, saves;
  bool readLive = false;  ///< Whether computing any of the numbers read live state.
};

/// A list's row that can be rolled.
struct RowCheck {
  std::string key;   ///< "row:<list>:<check>:<normalised name>"
  std::string name;  ///< The name cell, trimmed.
  Index list = 0, check = 0, row = 0;
  double rating = 0, ability = 0;
  double number = 0;
};

}  // namespace bombowa::engine
