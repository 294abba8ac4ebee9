#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "table/table.h"

// What a user goes on to do with a table that has opened.
namespace bombowa::fuzz {

[[nodiscard]] engine::TableOptions blankCharacters();

/// Returns a few whole tags for each round. They are built from completions, so they use this ruleset's names.
[[nodiscard]] std::vector<std::string> typeableTags(const engine::TableState& state, int rounds);

/// Explains the numbers of every sheet, and writes the prompt.
void look(const engine::Table& table);

/// Works out the odds of the reply's first check, if it has one, and requires them to be probabilities.
void forecast(const engine::Table& table, std::string_view reply);

/// Requires that the table's save opens, and saves as the same text again.
void saveAndRestore(const engine::Table& table);

}  // namespace bombowa::fuzz
