#pragma once

#include "text/translation.h"

namespace bombowa::bridge {

/// The language that this instance of the module speaks.
[[nodiscard]] const text::Translation& translation();

}  // namespace bombowa::bridge
