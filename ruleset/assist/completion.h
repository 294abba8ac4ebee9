#pragma once

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// Returns everything that may be written at the cursor, not filtered by what is typed so far. Broken JSON is repaired
/// first. If that gives no suggestions, they come from `lastParsed`, an earlier version of the text.
[[nodiscard]] Completions completionsAt(const Source& source, std::size_t cursor, std::string_view lastParsed = {});

}  // namespace bombowa::ruleset::assist
