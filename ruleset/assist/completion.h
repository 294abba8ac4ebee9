#pragma once

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// All that may be written at the cursor, whatever has been typed of it. A broken text is mended first. Where that
/// finds nothing, the answer comes from `lastParsed`, an earlier state of the text.
[[nodiscard]] Completions completionsAt(const Source& source, std::size_t cursor, std::string_view lastParsed = {});

}  // namespace bombowa::ruleset::assist
