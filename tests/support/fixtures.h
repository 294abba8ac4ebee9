#pragma once

#include <string>
#include <string_view>

namespace bombowa::test {

/// The bytes of a file in the checkout, such as "tests/fixtures/save-v1.json". A missing file fails the test.
[[nodiscard]] std::string projectFile(std::string_view path);
[[nodiscard]] bool hasProjectFile(std::string_view path);

}  // namespace bombowa::test
