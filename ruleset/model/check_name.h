#pragma once

#include <string>
#include <string_view>

namespace bombowa::ruleset {

/// Normalises a name for matching in checks: lower case, with one space for each run of anything but a-z and 0-9.
[[nodiscard]] std::string checkName(std::string_view name);

}  // namespace bombowa::ruleset
