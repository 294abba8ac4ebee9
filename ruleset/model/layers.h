#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/resolution.h"
#include "model/values.h"

namespace bombowa::ruleset {

struct Layer : Declaration {
  struct Narrowing {
    Index field = 0;
    std::vector<std::string> removeValues;
    std::optional<std::string> newDefault;
  };
  std::string summary;
  std::vector<Index> conflicts;  ///< Rising; set on both of a pair, whichever declared it.
  std::string guidance, worldGuidance;
  std::vector<Narrowing> fields;
  std::vector<LadderStep> ladder;  ///< Empty: it leaves the ladder alone.
};

}  // namespace bombowa::ruleset
