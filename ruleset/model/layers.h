#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/catalogs.h"
#include "model/resolution.h"
#include "model/values.h"

namespace bombowa::ruleset {

struct Layer : Declaration {
  struct Narrowing {
    Index field = 0;
    std::vector<std::string> removeValues;
    std::optional<std::string> newDefault;

    [[nodiscard]] bool removes(std::string_view value) const {
      return std::ranges::find(removeValues, value) != removeValues.end();
    }
  };
  std::string summary;
  std::vector<Index> conflicts;  ///< Ascending. Set on both layers of a pair, whichever declared it.
  std::string guidance, worldGuidance;
  std::vector<Narrowing> fields;
  std::vector<EntryHiding> hidings;
  std::vector<LadderStep> ladder;    ///< If empty, the layer does not change the ladder.
  bool removesGrantedValue = false;  ///< True if the layer removes a value that an entry sets in the builder.
};

}  // namespace bombowa::ruleset
