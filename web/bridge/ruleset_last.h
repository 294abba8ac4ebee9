#pragma once

#include <string_view>

#include "load/load.h"

namespace bombowa::bridge {

/// What `validate` last loaded, with no layers, if it was this text; otherwise null. One keystroke asks for the
/// diagnostics, their fixes and the table's new rules, and so they share one load.
[[nodiscard]] const ruleset::Loaded* lastValidated(std::string_view text);

}  // namespace bombowa::bridge
