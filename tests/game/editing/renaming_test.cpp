#include <doctest/doctest.h>

#include <array>
#include <random>

#include "assist/symbols.h"
#include "editing/arena_source.h"
#include "game/round/fixtures.h"
#include "model/die_text.h"
#include "support/fixtures.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

/// What must not depend on how names are spelt: each diagnostic's code and line, and how many names lead somewhere.
std::string verdictOnBoth(const std::string& rules, const std::string& arena) {
  const auto table = engine::Table::open(rules, {});
  if (!table) return messagesOf(ruleset::assist::rulesetSource(rules).check(rules, nullptr));
  std::string verdict;
  for (const auto& source : {ruleset::assist::rulesetSource(rules), game::arenaSource(arena, *table, rules)}) {
    ruleset::NameLog names;
    for (const ruleset::Diagnostic& each : source.check(source.text, &names).diagnostics) {
      const auto line = std::ranges::count(source.text.substr(0, each.place.span.begin), '\n');
      verdict += text::concat({each.problem.code(), "@", std::to_string(line), " "});
    }
    verdict += std::to_string(names.uses.size()) + " uses. ";
  }
  return verdict;
}

std::vector<ruleset::assist::Symbol> declaredIn(std::span<const ruleset::assist::Source> sources) {
  const auto draft = ruleset::assist::Draft::of(sources.front().text);
  const auto symbolAt = ruleset::assist::symbolsIn(sources);
  std::vector<ruleset::assist::Symbol> symbols;
  forEachWithin(draft->root(), [&](json::Value value) {
    // A value such as "d8" may have to go on reading as a die.
    const bool isValue =
        value.parent().key() == "values" && value.parent().isArray() && !ruleset::sidesIn(value.string());
    if (!isValue && value.key() != "id") return;
    if (auto symbol = symbolAt(0, value.span().begin + 1)) symbols.push_back(*std::move(symbol));
  });
  return symbols;
}

/// Renames every declared name, spread over a few rounds, and fully checks one in each round. Returns their number.
std::size_t renameEachDeclaredName(const std::string& rules, const std::string& arena) {
  namespace assist = ruleset::assist;
  constexpr std::size_t kRounds = 4;
  const engine::Table table = tableOf(rules);
  const std::array sources{assist::rulesetSource(rules), game::arenaSource(arena, table, rules)};
  const std::string before = verdictOnBoth(rules, arena);
  std::vector<assist::Symbol> symbols = declaredIn(sources);
  std::ranges::shuffle(symbols, std::minstd_rand(6));
  for (std::size_t round = 0; round < std::min(kRounds, symbols.size()); ++round) {
    assist::Renaming edits(sources.size());
    for (std::size_t at = round; at < symbols.size(); at += kRounds) {
      const assist::Symbol& symbol = symbols[at];
      const std::string name = symbol.declaration.prefix + "q" + std::to_string(at);
      if (at == round) CHECK_MESSAGE(assist::renamed(sources, symbol, name, false), symbol.name);
      // Two declarations can be one symbol.
      const bool isRenamed = std::ranges::contains(edits.front(), symbol.declaration.span, &assist::Edit::span);
      if (!isRenamed) assist::addRenaming(edits, symbol, name, false);
    }
    CHECK(verdictOnBoth(assist::applied(rules, edits.front()), assist::applied(arena, edits.back())) == before);
  }
  return symbols.size();
}

TEST_CASE("renaming any id or value of an example changes nothing that is said of it or of its arena file") {
  for (const std::string name : {"adventure", "heist", "horror", "one-number"}) {
    INFO(name);
    const std::string path = "ruleset/examples/" + name;
    CHECK(renameEachDeclaredName(projectFile(path + ".json"), projectFile(path + ".arena.json")) > 3);
  }
  for (const std::string path : {"ruleset/examples/classic", "tests/fixtures/every-part", "tests/fixtures/catalogs",
                                 "tests/fixtures/builder", "tests/fixtures/symbol-pool"}) {
    INFO(path);
    CHECK(renameEachDeclaredName(projectFile(path + ".json"), "") > 0);
  }
}

TEST_CASE("the same holds for the rulesets in ../shared/corpus" *
          doctest::skip(!hasProjectFile("../shared/corpus/gravewatch.json"))) {
  for (const std::string name : {"ember-roads", "ember-roads-items", "gravewatch"}) {
    INFO(name);
    CHECK(renameEachDeclaredName(projectFile("../shared/corpus/" + name + ".json"), "") > 30);
  }
}

}  // namespace
}  // namespace bombowa::test
