#pragma once

#include "check/findings.h"

namespace bombowa::ruleset {

/// Reports JSON that is not a ruleset at all, where a list of wrong keys would not help.
[[nodiscard]] bool refuseForeignDocument(json::Value root, Findings& findings);

}  // namespace bombowa::ruleset
