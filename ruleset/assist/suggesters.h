#pragma once

#include <vector>

#include "assist/completion.h"
#include "assist/hole.h"

namespace bombowa::ruleset::assist {

/// Suggests keys. If `hasValue` is true, the colon and value are already written, so only the key is inserted.
[[nodiscard]] std::vector<Suggestion> suggestKeys(const format::Shape& root, Hole& hole, bool hasValue);

/// Suggests values. `begun` is the part of the value that has been typed.
[[nodiscard]] std::vector<Suggestion> suggestValues(const format::Shape& root, Hole& hole, std::string_view begun);

/// Suggests the names for which `before` + name + `after` is valid in the hole.
[[nodiscard]] std::vector<Suggestion> suggestNames(Hole& hole, std::string_view before, std::string_view after);

}  // namespace bombowa::ruleset::assist
