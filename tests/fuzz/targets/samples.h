#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "table/table.h"

// The project's own examples and fixtures, from which seeds and dictionaries are made.
namespace bombowa::fuzz {

struct Sample {
  std::filesystem::path path;
  std::string text;
};

/// Returns the files under a folder of the checkout whose names end in `ending`, in order.
[[nodiscard]] std::vector<Sample> samplesIn(std::string_view folder, std::string_view ending);

struct SampleGame {
  std::string rulesetText;
  std::string arenaText;             ///< Empty unless it is an example that has one.
  engine::Table table;               ///< With an example's ready characters, or else two blank ones.
  std::vector<std::string> replies;  ///< An example's ready commands, and tags that completion offers.
};

/// Returns one sample game for each valid ruleset.
[[nodiscard]] const std::vector<SampleGame>& sampleGames();
[[nodiscard]] const SampleGame& sampleGameFor(char choice);

/// Each key and short string of a JSON text, in quotes, and numbers at the edges of C++'s types.
[[nodiscard]] std::vector<std::string> jsonWords(std::string_view text);
[[nodiscard]] std::vector<std::string> edgeNumbers();

}  // namespace bombowa::fuzz
