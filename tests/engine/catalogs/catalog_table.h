#pragma once

#include <doctest/doctest.h>

#include "support/fixtures.h"
#include "table/table.h"

namespace bombowa::engine {

inline Table catalogTable() {
  auto table = Table::open(test::projectFile("tests/fixtures/catalogs.json"), {.characters = {{.name = "Oda"}}});
  REQUIRE(table);
  return *std::move(table);
}

inline const Sheet& odaAt(const Table& table) { return table.state().characters.front().sheet; }

}  // namespace bombowa::engine
