#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"

namespace bombowa::engine {

/// Text that was meant as a tag, and that Marinara reads as prose.
struct Slip {
  std::string text;
  Phrase cause;
};

/// Adds the slips in a text, until there are as many as a reply may have tags of one kind.
void findSlips(std::string_view prose, std::vector<Slip>& slips);

}  // namespace bombowa::engine
