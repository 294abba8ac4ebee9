#include "support/fixtures.h"

#include <doctest/doctest.h>

#include <fstream>
#include <iterator>

namespace bombowa::test {

std::string projectFile(std::string_view path) {
  const std::string whole = std::string(BOMBOWA_ROOT "/").append(path);
  std::ifstream file(whole, std::ios::binary);
  REQUIRE_MESSAGE(file.is_open(), whole);
  return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

bool hasProjectFile(std::string_view path) {
  return std::ifstream(std::string(BOMBOWA_ROOT "/").append(path)).is_open();
}

}  // namespace bombowa::test
