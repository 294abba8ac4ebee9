#pragma once

#include <string_view>

#include "read/name_log.h"
#include "report/report.h"

namespace bombowa::ruleset::loose_names {

/// Adds loose names to the log. These are names that validation does not check, but that play or Marinara looks up: a
/// value compared with an enum, a filter's words, an id made of a prefix and a word. Only an editor needs them.
void addLooseNames(std::string_view text, const Report& report, NameLog& names);

}  // namespace bombowa::ruleset::loose_names
