#pragma once

#include <span>
#include <string>
#include <string_view>

namespace bombowa::test {

/// The text of a valid ruleset that uses every part of the format.
[[nodiscard]] std::string everyPart();

/// `edits` are JSON members whose keys are pointers: `"/sheet/version": 2`. A pointer may end in a new key, or in "-"
/// to add an element. The value "(gone)" removes what is there.
[[nodiscard]] std::string edited(std::string_view text, std::string_view edits);

struct Mistake {
  const char* rule;
  const char* edits;
  const char* code;
  const char* pointer = nullptr;  ///< Null means the first edit's pointer. A leading "+" appends to that pointer.
};

/// Each mistake alone gives exactly one error, with its code and pointer.
void checkErrors(std::string_view base, std::span<const Mistake> mistakes);
/// Checks that each mistake alone leaves the ruleset valid, with exactly one warning.
void checkWarnings(std::string_view base, std::span<const Mistake> mistakes);

}  // namespace bombowa::test
