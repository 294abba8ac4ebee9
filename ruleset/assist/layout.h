#pragma once

#include <expected>
#include <vector>

#include "assist/edit.h"
#include "report/report.h"

namespace bombowa::ruleset::assist {

/// Lays the JSON out, with whatever fits on one line. Only white space changes, so spellings, order and repeated keys
/// stay. Refuses a text that is not JSON, or that would grow past the format's limit.
[[nodiscard]] std::expected<std::vector<Edit>, Diagnostic> layoutEdits(std::string_view text);

}  // namespace bombowa::ruleset::assist
