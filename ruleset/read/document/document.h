#pragma once

#include "read/scope.h"

namespace bombowa::ruleset {

/// Fills in the ruleset from a document whose structure has been checked, and applies the cross-reference rules.
/// The result is fit for use only if no error was found.
void readDocument(Context& context, Ruleset& rules);

void readRests(Scope& scope, Ruleset& rules, const Node& root);
void readLayers(const Scope& scope, Ruleset& rules, const Node& root);

}  // namespace bombowa::ruleset
