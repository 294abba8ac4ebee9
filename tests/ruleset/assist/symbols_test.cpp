#include "assist/symbols.h"

#include <doctest/doctest.h>

#include <array>

#include "assist/describe.h"
#include "load/load.h"
#include "ruleset/assist/typing.h"
#include "support/fixtures.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

using namespace ruleset::assist;

/// `marked` is a piece of the fixture with the cursor in it.
Typed lanternsAt(std::string_view marked) {
  return Typed(swapped(projectFile("tests/fixtures/lanterns.json"), Typed(std::string(marked)).text, marked));
}

std::string mentionsAt(std::string_view marked) {
  const Typed typed = lanternsAt(marked);
  const auto symbol = symbolsIn(std::array{rulesetSource(typed.text)})(0, typed.cursor);
  if (!symbol) return "(none)";
  std::string paths = symbol->declaration.path + ":";
  for (const Mention& use : symbol->uses) paths += " " + use.path;
  for (const Mention& doubt : symbol->doubtful) paths += " ?" + doubt.path;
  return paths;
}

/// The new text, or the code of the refusal.
std::string renaming(const Typed& typed, std::string_view name, bool doubtfulToo = false) {
  const std::array sources{rulesetSource(typed.text)};
  const auto symbol = symbolsIn(sources)(0, typed.cursor);
  if (!symbol) return "(none)";
  const auto edits = renamed(sources, *symbol, name, doubtfulToo);
  return edits ? applied(typed.text, edits->front()) : std::string(edits.error().problem.code());
}

TEST_CASE("a name leads to its declaration and its uses, from any of them") {
  const std::string trade = "sheet.fields.id: sheet.derived.from.field layers.fields.id";
  CHECK(mentionsAt(R"({ "field": "tr‸ade" })") == trade);
  CHECK(mentionsAt(R"("id": "tr‸ade", "label")") == trade);
  CHECK(mentionsAt(R"("id": "tr‸ade", "removeValues")") == trade);
  CHECK(mentionsAt(R"({ "fer‸rier": 2 })") ==
        "sheet.fields.values: sheet.derived.table.ferrier layers.fields.removeValues");
  CHECK(mentionsAt(R"("poolGroup": "fu‸el")") == "sheet.live.pools.group: rests.restore.poolGroup");
  CHECK(mentionsAt(R"("label": "Tr‸ade")") == "(none)");
}

TEST_CASE("a namesake on the party is another name, and an unchecked block is read by its keys") {
  CHECK(mentionsAt(R"("id": "le‸vel", "label": "Level")") ==
        "sheet.fields.id: sheet.derived.of.field layers.items.speed.field");
  CHECK(renaming(lanternsAt(R"("id": "le‸vel", "label": "Level")"), "rank")
            .contains(R"("id": "level", "label": "Fame")"));
}

TEST_CASE("the same text under a key that says nothing is renamed only on request") {
  Typed typed = lanternsAt(R"("id": "le‸vel", "label": "Level")");
  typed.text = swapped(typed.text, R"("speed": { "field")", R"("speed": { "like")");
  CHECK(renaming(typed, "rank").contains(R"("like": "level")"));
  CHECK(renaming(typed, "rank", true).contains(R"("like": "rank")"));
}

TEST_CASE("an ability is also named by the values of a field that picks it") {
  CHECK(mentionsAt(R"("ability": "wi‸ts")") ==
        "sheet.abilities.id: sheet.skills.ability sheet.fields.values sheet.fields.valueLabels.wits");
  CHECK(mentionsAt(R"({ "wi‸ts": "Sharp" })") == mentionsAt(R"("ability": "wi‸ts")"));
}

TEST_CASE("a rename refuses a bad id, a clash and a text that is not JSON") {
  const Typed level = lanternsAt(R"([{ "field": "le‸vel" }])");
  CHECK(renaming(level, "Big Level") == "bad-id");
  CHECK(renaming(level, "") == "text-length");
  CHECK(renaming(level, "trade") == "duplicate-id");
  CHECK(renaming(level, "reach") == "duplicate-id");
  CHECK(renaming(lanternsAt(R"("group": "wi‸ck")"), "fuel") == "duplicate-id");
  Typed broken = level;
  broken.text += "// the end";
  CHECK(renaming(broken, "rank") == "json-comment");
}

constexpr std::array kRichFixtures{"tests/fixtures/every-part.json", "tests/fixtures/catalogs.json",
                                   "tests/fixtures/symbol-pool.json"};

TEST_CASE("every name that a valid ruleset uses is offered at its own place") {
  int count = 0;
  for (const char* const path : kRichFixtures) {
    const std::string text = projectFile(path);
    const Source source = rulesetSource(text);
    ruleset::NameLog names;
    REQUIRE(ruleset::loadRuleset(text, {}, ruleset::LayerChoice::NewGame, &names).ruleset);
    const auto draft = Draft::of(text);
    for (const ruleset::NameLog::Use& use : names.uses) {
      const json::Value value = valueAround(draft->root(), use.span.begin);
      // A group's first pool is a declaration itself.
      if (value.key() == "group") continue;
      const auto offered = completionsAt(source, use.span.end).suggestions;
      const auto isIt = [&](const Suggestion& each) { return each.label.contains(use.name); };
      const bool isInsidePath = text[use.span.end] != '"';
      CHECK_MESSAGE((isInsidePath || std::ranges::any_of(offered, isIt)), (std::string(path) + value.pointer()));
      ++count;
    }
  }
  CHECK(count > 150);
}

}  // namespace
}  // namespace bombowa::test
