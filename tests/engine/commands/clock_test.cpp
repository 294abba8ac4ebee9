#include <doctest/doctest.h>

#include "engine/table/console.h"

using bombowa::test::Console;

TEST_CASE("a clock stops at both ends, counts while full, and can be made anew") {
  Console console(R"("clocks": {"sizes": [3, 12], "max": 2})");
  CHECK(console.run("[clock: name=Pościg size=4]") == "refused: size-not-allowed");
  CHECK(console.run("[clock: name=Pościg size=12][clock: name=POŚCIG tick=999999999]") == "12/12");
  CHECK(console.run("[clock: name=pościg size=3]") == "refused: name-exists");
  CHECK(console.run("[clock: name=Poscig size=3][clock: name=C size=3]") == "refused: max-clocks");
  CHECK(console.run("[clock: name=Pościg tick=-2]") == "10/12");
  CHECK(console.run("[clock: name=Pościg tick=-999999999]") == "0/12");
  CHECK(console.run("[clock: name=Pościg clear][clock: name=Pościg tick=1]") == "refused: unknown-clock");
  CHECK(console.run("[clock: name=Pościg size=3]") == "0/3");
  CHECK(console.table.state().clocks.back().name == "Pościg");
}

TEST_CASE("a clock tag has one name and one action, and its bare values are one word") {
  Console console;
  for (const char* body :
       {"name=A", "name=A clear=\"true\"", "name=A name=A size=4", "name=A size=4 size=4", "size=4",
        "name=\"{{A\" size=4", "name='A\"' size=4", "name=A size=4 clear", "name=A tick=1.5", "name=\"A clear B\""}) {
    CAPTURE(body);
    CHECK(console.run(std::string("[clock: ") + body + "]") == "refused: bad-command");
  }
  CHECK(console.run("[clock: name=High tide size=4][clock: name=High tick=1]") == "1/4");
  CHECK(Console(R"("rests": [])").rewrite("[clock: ???]") == R"([clock: result="refused" reason="clocks-disabled"])");
}
