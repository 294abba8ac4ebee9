#pragma once

#include <string>
#include <string_view>

#include "messages/wording.h"

namespace bombowa {

/// A command's syntax with each placeholder, such as "<pool>", in that language.
[[nodiscard]] std::string withPlaceholdersIn(Language language, std::string_view syntax);

}  // namespace bombowa
