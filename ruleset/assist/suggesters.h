#pragma once

#include <vector>

#include "assist/completion.h"
#include "assist/hole.h"

namespace bombowa::ruleset::assist {

/// With `hasValue`, a key alone: its colon and value are written already.
[[nodiscard]] std::vector<Suggestion> suggestKeys(const format::Shape& root, Hole& hole, bool hasValue);

/// `begun` is what has been typed of the value.
[[nodiscard]] std::vector<Suggestion> suggestValues(const format::Shape& root, Hole& hole, std::string_view begun);

/// The names that are legal between `before` and `after`, which together with one make a filling of the hole.
[[nodiscard]] std::vector<Suggestion> suggestNames(Hole& hole, std::string_view before, std::string_view after);

}  // namespace bombowa::ruleset::assist
