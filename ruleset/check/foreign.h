#pragma once

#include "check/findings.h"

namespace bombowa::ruleset {

/// Reports JSON that is something else than a ruleset, for which a list of wrong keys would not help.
[[nodiscard]] bool refuseForeignDocument(json::Value root, Findings& findings);

}  // namespace bombowa::ruleset
