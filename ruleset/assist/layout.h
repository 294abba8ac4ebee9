#pragma once

#include <expected>
#include <vector>

#include "assist/edit.h"
#include "report/report.h"

namespace bombowa::ruleset::assist {

/// Returns edits that format the JSON, keeping on one line whatever fits. Only white space changes, so spellings, order
/// and repeated keys stay. Fails if the text is not JSON or would grow past the format's size limit.
[[nodiscard]] std::expected<std::vector<Edit>, Diagnostic> layoutEdits(std::string_view text);

}  // namespace bombowa::ruleset::assist
