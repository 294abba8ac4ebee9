#include <doctest/doctest.h>

#include <random>

#include "assist/describe.h"
#include "assist/layout.h"
#include "assist/outline.h"
#include "assist/repairs.h"
#include "assist/symbols.h"
#include "json/tokens.h"
#include "ruleset/assist/typing.h"
#include "support/fixtures.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

using namespace ruleset::assist;
using FixKind = Fix::Kind;

std::string lanterns() { return projectFile("tests/fixtures/lanterns.json"); }

std::string laidOut(std::string_view text) {
  const auto edits = layoutEdits(text);
  return edits ? applied(text, *edits) : std::string(edits.error().problem.code());
}

TEST_CASE("a fix undoes the mistake, to the byte") {
  struct Slip {
    std::string_view right, wrong;
    FixKind kind = FixKind::Replace;
  };
  for (const Slip& slip : std::initializer_list<Slip>{
           {R"("ability": "wits")", R"("ability": "wist")"},
           {R"("ability": "wits")", R"("abilty": "wits")"},
           {R"("kind": "dice-sum")", R"("kind": "dice-sun")"},
           {R"({ "ferrier": 2 })", R"({ "ferier": 2 })"},
           {R"("max": 2,)", R"("max": 7,)"},
           {R"("max": 2,)", R"("max": { "const": 2 },)"},
           {R"("max": { "const": 3 })", R"("max": 3)"},
           {R"("max": { "const": 3 })", R"("max": { 3 })"},
           {R"("dc": 10)", R"("dc" = 10)"},
           {R"("dc": 10)", R"("dc" 10)"},
           {R"("Fair", )", R"("Fair"; )"},
           {R"("Roll in the dark.")", "Roll in the dark.", FixKind::Quote},
           {R"("dc": 10)", R"("dc": "10")"},
           {R"("dc": 10)", R"("dc": 9.6)"},
           {R"("dc": 10)", R"("dc": +10)"},
           {R"("schemaVersion": 1)", R"("schemaVersion": 2)"},
           {R"({ "derived": "reach" })", R"({ "field": "reach" })"},
           {R"("removeValues": ["ferrier"])", R"("removeValues": "ferrier")"},
           {R"("id": "spot", "label": "Spot",)", R"("id": "spot",)", FixKind::AddKey},
           {R"("id": "spot", "label": "Spot",)", R"("label": "Spot",)", FixKind::AddKey},
           {R"("dc": 10 })", R"("dc": 10, "colour": "red" })", FixKind::Remove},
           {R"("dc": 10 })", R"("dc": 4, "dc": 10 })", FixKind::RemoveEarlier},
           {R"("dc": 10 })", R"("dc": 10, })", FixKind::RemoveComma},
           {R"("Fair", )", R"("Fair",, )", FixKind::RemoveComma},
           {R"("lanterns",)", R"("lanterns")", FixKind::AddComma},
           {R"("lanterns",)", R"("lanterns", // a "name")", FixKind::RemoveComment},
           {"  \"name\"", "  /* two\n lines */\n  \"name\"", FixKind::RemoveComment},
           {R"("Lanterns")", "“Lanterns”", FixKind::Quote},
           {R"("Fair", "dc")", R"("Fair”, "dc")", FixKind::Quote},
           {R"("Lanterns")", "'Lanterns'", FixKind::Quote},
           {R"("Lanterns")", "Lanterns", FixKind::Quote},
           {R"("name":)", "name:", FixKind::Quote},
           {R"("name": )", "\"name\":\u00A0", FixKind::RemoveInvisible},
       }) {
    CHECK_MESSAGE(fixed(swapped(lanterns(), slip.right, slip.wrong), slip.kind) == lanterns(), std::string(slip.wrong));
  }
}

TEST_CASE("a malformed id is mended together with its uses") {
  const std::string wrong = swapped(swapped(lanterns(), R"("id": "reach")", R"("id": "Reach")"),
                                    R"("derived": "reach")", R"("derived": "Reach")");
  CHECK(fixed(wrong, FixKind::Replace) == lanterns());
}

TEST_CASE("the last of a thousand problems has its fix too") {
  const std::string text =
      swapped(lanterns(), R"("rests")",
              R"("clocks": { "sizes": [)" + text::join(std::vector<std::string>(999, "99"), ",") + R"(] }, "rests")");
  const Source source = rulesetSource(text);
  const auto fixes = fixesFor(text, *source.shape, source.check(text, nullptr));
  REQUIRE(fixes.size() == 1000);
  CHECK(fixes.back().front().subject == "12");
}

TEST_CASE("an id made from a Polish label keeps every letter") {
  const std::string text = swapped(lanterns(), R"("id": "spot", "label": "Spot")", R"("label": "Siła Łowcy żmij")");
  CHECK(fixed(text, FixKind::AddKey).contains(R"("id": "sila_lowcy_zmij")"));
}

TEST_CASE("one fix mends all the slips of a text from a chat, and leaves what is inside strings") {
  const std::string chat =
      "Here's the file:\n```json\n{ // top\n “a”: „He said “hi”, so”,\n b: ['it's // no', True,],\n"
      " \"c\": \"x,]\"\n \"d\": 1, }\n```\nHave {fun}!";
  CHECK(fixed(chat, FixKind::MendAll) ==
        "{\n \"a\": \"He said “hi”, so\",\n \"b\": [\"it's // no\", true],\n \"c\": \"x,]\",\n \"d\": 1 }\n");
  CHECK(fixed("```json\r\n" + lanterns() + "```\r\n", FixKind::Unwrap) == lanterns());
}

TEST_CASE("a comment can be kept as a key") {
  CHECK(fixed("{\n  // say \"why\"\n  \"a\": 1 }", FixKind::KeepComment) ==
        "{\n  \"$comment\": \"say \\\"why\\\"\",\n  \"a\": 1 }");
  CHECK(fixed(R"({ "a": [1 /* one */] })", FixKind::KeepComment) == R"({ "$comment": "one", "a": [1] })");
}

TEST_CASE("what is merely unfinished, or would cost text, has no fix") {
  for (const char* text : {R"({"a": "say "hi" now"})", R"({"a": 1, lab })", R"({"a": 010})", R"({"a": [...]})",
                           R"({"a": 2,5})", R"({"a": 1}, "b": 2})", R"("a": {"b": 1})"}) {
    const Source source = rulesetSource(text);
    CHECK_MESSAGE(fixesFor(text, *source.shape, source.check(text, nullptr)).front().empty(), std::string(text));
  }
}

TEST_CASE("laying out changes nothing but white space") {
  const std::string messy =
      "\uFEFF {\"b\" :1.50,\"a\":[ 1E2,-0,\"\\u0041  \"],\n\n\"b\":{ },\"r\":[{\"x\":1,\"y\":2},{\"x\":3,\"y\":4}]}";
  const std::string neat =
      "\uFEFF{\n  \"b\": 1.50,\n  \"a\": [1E2, -0, \"\\u0041  \"],\n  \"b\": {},\n  \"r\": [\n"
      "    { \"x\": 1, \"y\": 2 },\n    { \"x\": 3, \"y\": 4 }\n  ]\n}\n";
  CHECK(laidOut(messy) == neat);
  CHECK(layoutEdits(neat)->empty());
  CHECK(laidOut("{,}") == "json-syntax");
  CHECK(laidOut("{\"a\":\"" + std::string(524'280, 'x') + "\"}") == "too-large");
}

TEST_CASE("the outline lists blocks and ids, and a pointer finds its value, even in a broken text") {
  const std::string text =
      R"({ /* c */ "sheet": {"version": 1 "live": {"pools": [{"id": "oil", "max": {"const": 3}}]}}, "gm": {},})";
  std::string outline;
  for (const Heading& heading : outlineOf(text))
    outline += std::to_string(heading.depth) + std::string(json::slice(text, heading.span));
  CHECK(outline == R"(0"sheet"1"live"2"pools"3"oil"0"gm")");
  CHECK(json::slice(text, *spanAtPointer(text, "/sheet/live/pools/0/max/const")) == "3");
  CHECK(json::slice(text, *spanAtPointer(text, "/sheet/live/pools/0/max/nothing")) == R"({"const": 3})");
}

TEST_CASE("whatever is typed, every answer stays within the text, and edits are in order") {
  constexpr std::array<std::string_view, 16> kPieces{"{", "}", "[",  "]",  ",",   ":",  "\"", "“",
                                                     "'", "x", "//", "/*", "```", "\n", "\\", "\u00A0"};
  std::minstd_rand random(6);
  const auto checkOrder = [](const std::string& text, const auto& edits, const auto& spanOf) {
    std::size_t done = 0;
    bool ordered = true;
    for (const auto& edit : edits) {
      ordered = ordered && done <= spanOf(edit).begin && spanOf(edit).begin <= spanOf(edit).end;
      done = spanOf(edit).end;
    }
    REQUIRE_MESSAGE((ordered && done <= text.size()), text);
  };
  for (int round = 0; round < 400; ++round) {
    std::string text = round % 8 == 0 ? lanterns() : R"({"id": "a", "sheet": {"fields": [{"id": 1}]}})";
    for (std::size_t slips = 1 + random() % 4; slips > 0; --slips) {
      const std::size_t at = random() % (text.size() + 1);
      const std::size_t length = random() % 4;
      text.replace(at, length, kPieces.at(random() % kPieces.size()));
    }
    checkOrder(text, repairsOf(text), [](const Repair& repair) { return repair.edit.span; });
    const std::array sources{rulesetSource(text)};
    for (const auto& fixes : fixesFor(text, *sources[0].shape, sources[0].check(text, nullptr))) {
      for (const Fix& fix : fixes) checkOrder(text, fix.edits, [](const Edit& edit) { return edit.span; });
    }
    const std::size_t cursor = random() % (text.size() + 1);
    CHECK(completionsAt(sources[0], cursor, lanterns()).replaced.end <= text.size());
    if (const auto help = helpAt(sources[0], cursor)) CHECK(help->span.end <= text.size());
    if (const auto symbol = symbolsIn(sources)(0, cursor)) CHECK(symbol->declaration.span.end <= text.size());
  }
}

}  // namespace
}  // namespace bombowa::test
