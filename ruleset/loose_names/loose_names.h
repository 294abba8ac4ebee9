#pragma once

#include <string_view>

#include "read/name_log.h"
#include "report/report.h"

namespace bombowa::ruleset::loose_names {

/// Adds to what the readers logged of a text the names that no rule insists on, but that play or Marinara looks up:
/// a value compared with an enum, the words of a filter, an id made of a prefix and a word. Only an editor needs them.
void addLooseNames(std::string_view text, const Report& report, NameLog& names);

}  // namespace bombowa::ruleset::loose_names
