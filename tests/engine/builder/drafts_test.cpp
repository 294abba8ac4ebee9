#include <doctest/doctest.h>

#include <array>

#include "engine/builder/wizard.h"
#include "saving/save.h"
#include "support/fixtures.h"

namespace bombowa::test {
namespace {

namespace built = engine::builder;

constexpr std::string_view kDraftSteps = R"("steps": [{"id": "p", "label": "P", "kind": "catalog", "catalog": "ways"},
  {"id": "s", "label": "S", "kind": "abilities", "methods": {"roll": {"count": 1, "sides": 6, "keep": 1}}},
  {"id": "r", "label": "R", "kind": "rows", "list": "kit"}])";
constexpr std::string_view kDraftWays = R"({"id": "ways", "label": "Ways", "feeds": ["kit"], "entries": [
  {"id": "a", "label": "A", "rows": [{"list": "kit", "values": {"name": "Oar"}}],
   "grants": {"abilities": {"add": {"grip": 2}}, "trained": {"skills": ["row"]}}},
  {"id": "b", "label": "B", "grants": {"abilities": {"add": {"wit": 1}}}}]})";
constexpr std::string_view kGranted = "ability/grip ability/wit skill/row";

const engine::Build& seatedBuild(const Wizard& wizard) { return wizard.table.state().characters.back().sheet.build(); }

}  // namespace

TEST_CASE("answers reach the sheet only on finishing, and the builder reopens with them") {
  Wizard wizard(kDraftSteps, kDraftWays);
  wizard.does("pick p a");
  CHECK(seatedBuild(wizard).abilities.at("grip") == 1);
  CHECK(finish(wizard.table, wizard.subject));
  CHECK(seatedBuild(wizard).abilities.at("grip") == 3);
  CHECK_FALSE(hasDraft(wizard.table, wizard.subject));
  wizard.does("pick p b");
  CHECK(wizard.values(kGranted) == "1 2 -");
  discard(wizard.table, wizard.subject);
  CHECK(wizard.values(kGranted) == "3 1 full");
}

TEST_CASE("a new character joins on finishing, and a refusal leaves the draft") {
  Wizard wizard(kDraftSteps, kDraftWays);
  wizard.subject.kind = built::Subject::Kind::NewCharacter;
  wizard.does("pick p a");
  CHECK(finish(wizard.table, wizard.subject).error().fault.code() == "blank-name");
  wizard.does(R"(name - - "Oda")");
  CHECK(finish(wizard.table, wizard.subject));
  CHECK(wizard.table.state().characters.back().name == "Oda");
  CHECK(seatedBuild(wizard).abilities.at("grip") == 3);
  CHECK(wizard.values(kGranted) == "1 1 -");
}

TEST_CASE(
    "a sheet made without the builder is described: nothing changes, and later picks take back what was described") {
  Wizard wizard(kDraftSteps, kDraftWays, R"({"abilities": {"grip": 6, "wit": 1}, "skills": {"row": "full"}})");
  wizard.does("pick p a; method s roll");
  CHECK(wizard.tries("roll s") == "describing");
  wizard.does("endDescribing");
  CHECK(wizard.values(kGranted) + " " + wizard.kit() == "6 1 full ");
  wizard.does("pick p b");
  CHECK(wizard.values(kGranted) == "4 2 -");
  wizard.does("startOver");
  CHECK(wizard.values(kGranted) + " " + wizard.open("p") == "1 1 - 1 picks-left");
}

TEST_CASE("another program's answers are taken as applied, unreadable keys are dropped and unknown ones kept") {
  Wizard wizard(kDraftSteps, kDraftWays, R"({"v": 1, "build": {"abilities": {"grip": 3}},
    "builder": {"picks": {"p": ["a"]}, "rolled": [2, "x"], "later": {"m": ["ways/a"]}, "applied": {"abilities": {}}}})");
  CHECK(wizard.values("ability/grip") == "3");
  CHECK(wizard.outcome().answers.rolled.empty());
  wizard.does("unpick p a");
  CHECK(wizard.values("ability/grip") == "1");
  CHECK(wizard.outcome().answers.others.at("later") == R"({"m":["ways/a"]})");
}

TEST_CASE("a draft takes over what the sheet has gained and lost meanwhile") {
  Wizard wizard(kDraftSteps, kDraftWays, R"({"lists": {"kit": [{"name": "Pot"}, {"name": "Pan"}]}})");
  wizard.does("endDescribing; pick p a");
  const auto edited = engine::readJson(
      R"({"fields": {"rank": 7}, "lists": {"kit": [{"name": "Pan"}, {"name": "Net"}]}})", engine::readGivenSheet);
  CHECK(wizard.table.setSheet(0, *edited));
  CHECK(wizard.values("field/rank ability/grip") == "7 3");
  CHECK(wizard.kit() == "Pan, Oar, Net");
}

TEST_CASE("a draft outlasts a ruleset that lacks its entry for a while, and a save, but not its character") {
  Wizard wizard(kDraftSteps, kDraftWays);
  wizard.does("pick p a");
  wizard.editsRules(R"("steps": [{"id": "r", "label": "R", "kind": "rows", "list": "kit"}])");
  wizard.does("addRow r");
  CHECK(wizard.values(kGranted) == "1 1 -");
  wizard.editsRules(kDraftSteps, kDraftWays);
  wizard.table = engine::restoreTable(engine::saveTable(wizard.table).value()).value();
  CHECK(wizard.values(kGranted) + " " + wizard.kit() == "3 1 full , Oar");
  CHECK(wizard.table.removeCharacter(0));
  CHECK(wizard.table.record().drafts.empty());
}

TEST_CASE("after any answers, settling again changes nothing, and the answers survive being stored") {
  static constexpr std::array<std::array<std::string_view, 3>, 32> kMoves{{
      {"field", "basics", "rank"},    {"field", "basics", "reach_river"},
      {"pick", "people", "heron"},    {"pick", "people", "otter"},
      {"unpick", "people", "heron"},  {"method", "scores", "roll"},
      {"method", "scores", "manual"}, {"method", "scores", "pointBuy"},
      {"roll", "scores", ""},         {"score", "scores", "wit"},
      {"assign", "scores", "grip"},   {"choose", "abilities/people/heron/gift", "wit"},
      {"priority", "dots", "body"},   {"priority", "dots", "name"},
      {"dots", "dots", "skill/row"},  {"dots", "dots", "field/fame"},
      {"pick", "charms", "ebb"},      {"show", "kit", ""},
      {"addRow", "kit", "net"},       {"removeRow", "kit", ""},
      {"cell", "kit", "weight"},      {"raise", "extras", "wealth"},
      {"raise", "extras", "debt"},    {"lower", "extras", "dim"},
      {"raise", "extras", "stride"},  {"lower", "extras", "stride"},
      {"raise", "extras", "boat"},    {"raise", "extras", "swap"},
      {"refund", "extras", "swap"},   {"refund", "extras", "wealth"},
      {"refund", "extras", "debt"},   {"reprice", "", "points"},
  }};
  engine::Table table = engine::Table::open(projectFile("tests/fixtures/builder.json"), {}).value();
  const built::Subject subject{.kind = built::Subject::Kind::NewCharacter};
  Random random(11);
  int accepted = 0;
  for (int turn = 0; turn < 300; ++turn) {
    const auto& [verb, place, id] = kMoves.at(random.below(kMoves.size()));
    const built::Action action{.verb = std::string(verb),
                               .step = std::string(place),
                               .id = std::string(id),
                               .choice = std::string(place),
                               .row = 0,
                               .value = static_cast<double>(random.below(4))};
    const built::Outcome before = workOn(table, subject).outcome;
    Random dice = table.record().random;
    const auto expected = after(before, action, dice);
    CHECK(act(table, subject, action).has_value() == !expected);
    accepted += expected ? 1 : 0;
    const built::Outcome reopened = workOn(table, subject).outcome;
    CHECK_MESSAGE((reopened.sheet.stored() == expected.value_or(before).sheet.stored()), turn);
    CHECK_MESSAGE((reopened.answers == expected.value_or(before).answers), turn);
  }
  CHECK(accepted > 100);
}

}  // namespace bombowa::test
