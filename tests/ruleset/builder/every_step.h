#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "load/load.h"
#include "ruleset/support/edits.h"
#include "support/fixtures.h"
#include "support/rulesets.h"

namespace bombowa::test {

/// The text of a ruleset that obeys every rule of the builder, and has every key.
[[nodiscard]] inline std::string everyStep() { return projectFile("tests/fixtures/builder.json"); }

inline void checkAllowed(const std::string& rule, std::string_view edits) {
  const ruleset::Loaded loaded = ruleset::loadRuleset(edited(everyStep(), edits));
  CHECK_MESSAGE(loaded.ruleset != nullptr, rule, ": ", messagesOf(loaded.report));
}

}  // namespace bombowa::test
