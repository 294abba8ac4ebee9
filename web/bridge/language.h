#pragma once

#include "text/translation.h"

namespace bombowa::bridge {

/// The language that this instance of the module speaks.
[[nodiscard]] const text::Translation& translation();
/// Programs read digests, so they stay English in every instance but the page's own.
[[nodiscard]] const text::Translation& digestTranslation();

}  // namespace bombowa::bridge
