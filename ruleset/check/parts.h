#pragma once

#include <vector>

#include "json/document.h"
#include "report/report.h"

namespace bombowa::ruleset {

/// Gives the pointer, label and key's span of each of these members of objects, in text order. It walks the document
/// once, because asking each value for its pointer is slow inside long arrays.
[[nodiscard]] std::vector<UncheckedPart> locateParts(json::Value root, std::vector<json::Value> members);

}  // namespace bombowa::ruleset
