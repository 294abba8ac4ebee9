#include <doctest/doctest.h>

#include "engine/builder/wizard.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kTwoPicks = R"("steps": [{"id": "p", "label": "P", "kind": "catalog", "catalog": "ways"},
                                                    {"id": "q", "label": "Q", "kind": "catalog", "catalog": "ways"}])";

/// Returns a catalog whose entries "a" and "b" have these grants.
std::string ways(std::string_view a, std::string_view b = {}) {
  return text::concat({R"({"id": "ways", "label": "Ways", "feeds": ["kit"], "entries": [
    {"id": "oar", "label": "Oar", "rows": [{"list": "kit", "values": {"name": "Oar"}}], "grants": {"sets": {"rank": 9}}},
    {"id": "a", "label": "A", "grants": {)",
                       a, R"(}}, {"id": "b", "label": "B", "grants": {)", b, "}}]}"});
}

constexpr std::string_view kOwnTraining =
    R"({"v": 1, "builder": {"applied": {"format": "bombowa-1"}}, "build": {"skills": {"row": "full"}}})";

}  // namespace

TEST_CASE("an entry picked at two steps grants once, and unpicking takes it back even from a bound") {
  Wizard wizard(kTwoPicks, ways(R"("abilities": {"add": {"grip": 2, "wit": 20, "luck": -5}})"));
  wizard.does("pick p a; pick q a");
  CHECK(wizard.values("ability/grip ability/wit ability/luck") == "3 10 0");
  wizard.does("unpick p a; unpick q a");
  CHECK(wizard.values("ability/grip ability/wit ability/luck") == "1 1 1");
}

TEST_CASE("an ability choice raises no score twice, unless it repeats") {
  Wizard wizard(kTwoPicks, ways(R"("abilities": {"choose": [{"count": 2, "amount": 2, "except": ["luck"]}]})",
                                R"("abilities": {"choose": [{"count": 2, "amount": 1, "repeat": true}]})"));
  wizard.does("pick p a; pick q b; choose abilities/p/a/0 grip");
  CHECK(wizard.open("p") == "1 choice-open");
  CHECK(wizard.tries("choose abilities/p/a/0 grip") == "excluded");
  CHECK(wizard.tries("choose abilities/p/a/0 luck") == "unknown");
  wizard.does("choose abilities/q/b/0 grip; choose abilities/q/b/0 grip");
  CHECK(wizard.tries("choose abilities/q/b/0 wit") == "full");
  CHECK(wizard.values("ability/grip") == "5");
  wizard.does("unchoose abilities/q/b/0 grip");
  CHECK(wizard.values("ability/grip") == "4");
}

TEST_CASE("upTo and partialFrom apply after every other increase") {
  Wizard wizard(kTwoPicks, ways(R"("abilities": {"choose": [{"count": 1, "amount": 3, "upTo": 5}]})",
                                R"("abilities": {"add": {"grip": 2, "wit": 6}})"));
  wizard.does("pick p a; choose abilities/p/a/0 grip; pick q b");
  CHECK(wizard.values("ability/grip") == "5");
  CHECK(wizard.tries("choose abilities/p/a/0 wit") == "at-limit");

  wizard.editsRules(kTwoPicks,
                    ways(R"("abilities": {"choose": [{"count": 4, "amount": 1, "repeat": true, "partialFrom": 4}]})",
                         R"("abilities": {"add": {"grip": 2}})"));
  CHECK(wizard.values("ability/grip") == "4");
  wizard.does("choose abilities/p/a/0 grip");
  CHECK(wizard.values("ability/grip") == "4");
  wizard.does("choose abilities/p/a/0 grip");
  CHECK(wizard.values("ability/grip") == "5");
}

TEST_CASE("a choice bars the answers of those that it excludes, and only a plain one asks for less than its count") {
  Wizard wizard(kTwoPicks, ways(R"("abilities": {"choose": [{"id": "one", "count": 1, "amount": 1}]})",
                                R"("abilities": {"choose": [{"count": 3, "amount": 1, "excludeChoices": ["p/one"]}]},
                                   "trained": {"choose": [{"what": "saves", "count": 3}]})"));
  wizard.does("pick p a; choose abilities/p/a/one wit; pick q b");
  CHECK(wizard.tries("choose abilities/q/b/0 wit") == "excluded");
  CHECK(wizard.open("q") == "4 choice-open choice-open");
}

TEST_CASE("ability choices are made at the abilities step, and are off while it is hidden") {
  Wizard wizard(
      R"("steps": [{"id": "f", "label": "F", "kind": "fields", "fields": ["rank"]},
    {"id": "p", "label": "P", "kind": "catalog", "catalog": "ways"},
    {"id": "s", "label": "S", "kind": "abilities", "when": {"field": "rank"}, "methods": {"manual": true}, "default": "manual"}])",
      R"({"id": "ways", "label": "Ways", "entries": [{"id": "a", "label": "A", "grants": {"abilities": {"choose": [
                    {"count": 1, "countFrom": {"field": "rank"}, "max": 2, "amount": 1}]}}}]})");
  wizard.does("pick p a; field f rank 5; choose abilities/p/a/0 wit");
  CHECK(wizard.open("p") + ", " + wizard.open("s") == "0, 1 choice-open");
  wizard.does("field f rank 0");
  CHECK(wizard.values("ability/wit") == "1");
}

TEST_CASE("training takes the highest tier granted, and leaves the player's own alone") {
  Wizard wizard(kTwoPicks,
                ways(R"("trained": {"skills": ["row", "dive"], "saves": ["cold"]})",
                     R"("trained": {"skills": ["row", "dive"], "tier": "master"})"),
                kOwnTraining);
  wizard.does("pick p b; pick q a");
  CHECK(wizard.values("skill/row skill/dive save/cold") == "full master full");
  wizard.does("unpick p b; unpick q a");
  CHECK(wizard.values("skill/row skill/dive save/cold") == "full - -");
  wizard.editsRules(R"("tier": "master", )" + std::string(kTwoPicks), ways(R"("trained": {"saves": ["cold"]})"));
  wizard.does("pick p a");
  CHECK(wizard.values("save/cold") == "master");
}

TEST_CASE("a training choice skips what picks train, and held builds on a choice made later") {
  Wizard wizard(kTwoPicks,
                ways(R"("trained": {"tier": "master", "choose": [{"what": "skills", "count": 1, "held": "full"}]})",
                     R"("trained": {"skills": ["row"], "choose": [{"what": "skills", "count": 1}]})"));
  wizard.does("pick p a; pick q b");
  CHECK(wizard.tries("choose trained/q/b/0 row") == "trained");
  CHECK(wizard.tries("choose trained/p/a/0 dive") == "untrained");
  wizard.does("choose trained/q/b/0 dive; choose trained/p/a/0 dive");
  CHECK(wizard.values("skill/row skill/dive") == "full master");
}

TEST_CASE("only looks at the player's own training, and a duplicate earns a replacement") {
  Wizard wizard(
      kTwoPicks,
      ways(
          R"("trained": {"choose": [{"what": "skills", "count": 1, "tier": "master", "only": "trained"},
                                               {"what": "skills", "count": 1, "only": "untrained"}]})",
          R"("trained": {"choose": [{"what": "skills", "count": 1, "onDuplicate": "replace", "replacementFrom": ["row", "haggle"]}]})"),
      kOwnTraining);
  wizard.does("pick p a");
  CHECK(wizard.tries("choose trained/p/a/0 dive") == "untrained");
  CHECK(wizard.tries("choose trained/p/a/1 row") == "trained");
  wizard.does("choose trained/p/a/0 row");
  CHECK(wizard.values("skill/row") == "master");
  wizard.does("pick p b; choose trained/p/b/0 row");
  CHECK(wizard.open("p") == "1 choice-open");
  CHECK(wizard.tries("choose trained/p/b/0/replacement row") == "trained");
  wizard.does("choose trained/p/b/0/replacement haggle");
  CHECK(wizard.values("skill/row skill/haggle") == "full full");
}

TEST_CASE("a trained step takes the training choices") {
  Wizard wizard(
      R"("steps": [{"id": "p", "label": "P", "kind": "catalog", "catalog": "ways"}, {"id": "t", "label": "T", "kind": "trained"}])",
      ways(R"("trained": {"skills": ["row"], "choose": [{"what": "skills", "count": 1}]})"));
  wizard.does("pick p a");
  CHECK(wizard.outcome().choices.at(0).host == 1);
  CHECK(wizard.values("skill/row") == "full");
  CHECK(wizard.tries("pick t a") == "wrong-step");
}

TEST_CASE("a later grant beats an earlier one, and neither overwrites what the player wrote") {
  Wizard wizard(kTwoPicks, ways(R"("sets": {"home": "Fen", "wealth": 2})", R"("sets": {"home": "Ford"})"));
  wizard.does("pick q b; pick p a");
  CHECK(wizard.values("field/home field/wealth") == "Ford 2");
  wizard.editsByHand("field/home", R"("Mine")");
  wizard.editsByHand("field/wealth", "0");
  CHECK(wizard.values("field/home field/wealth") == "Mine 0");
  wizard.does("unpick q b");
  CHECK(wizard.values("field/home") == "Mine");
}

TEST_CASE("an added entry writes its rows, and its own grants do not apply") {
  Wizard wizard(kTwoPicks, ways(R"("entries": {"add": [{"catalog": "ways", "ids": ["oar"]}]})"));
  wizard.does("pick p a");
  CHECK(wizard.kit() + " " + wizard.values("field/rank") == "Oar 1");
  wizard.does("pick q oar; unpick p a");
  CHECK(wizard.kit() + " " + wizard.values("field/rank") == "Oar 9");
}

TEST_CASE("free dots raise to the highest set, then add, and stop at what the sheet stores") {
  Wizard wizard(
      kTwoPicks,
      ways(R"("ratings": [{"target": {"field": "wealth"}, "add": 2}, {"target": {"bonus": "cold"}, "add": 99}])",
           R"("ratings": [{"target": {"field": "wealth"}, "set": 3}, {"target": {"field": "sight"}, "set": 1}])"));
  wizard.does("pick p a; pick q b");
  CHECK(wizard.values("field/wealth field/sight bonus/cold") == "5 3 40");
}

}  // namespace bombowa::test
