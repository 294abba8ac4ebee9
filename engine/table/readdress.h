#pragma once

#include <string>

#include "table/history.h"
#include "table/table.h"

namespace bombowa::engine {

/// Returns a swipe's reply, with each sheet tag addressed to the character whom it reached at the time. That character
/// may have been renamed since, or be no longer the first at the table.
[[nodiscard]] std::string readdressed(const Table& table, const Swipe& swipe);

}  // namespace bombowa::engine
