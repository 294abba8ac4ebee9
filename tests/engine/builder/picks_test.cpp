#include <doctest/doctest.h>

#include "engine/builder/wizard.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kCharms = R"x({"id": "charms", "label": "Charms", "feeds": ["kit"],
  "filters": [{"id": "tier", "label": "Tier", "type": "number"}, {"id": "school", "label": "School", "type": "tags"}],
  "entries": [
    {"id": "ebb", "label": "Ebb", "filters": {"tier": 1, "school": ["sight"]}, "rows": [{"list": "kit", "values": {"name": "Ebb"}}]},
    {"id": "flow", "label": "Flow", "filters": {"tier": 1, "school": ["sight", "debt"]}, "rows": [{"list": "kit", "values": {"name": "Flow"}}]},
    {"id": "mist", "label": "Ebb (greater)", "filters": {"tier": 2, "school": ["debt"]}, "rows": [{"list": "kit", "values": {"name": "Mist"}}]},
    {"id": "gale", "label": "Gale", "filters": {"tier": 2, "school": ["wind"]}, "rows": [{"list": "kit", "values": {"name": "Gale"}}]},
    {"id": "hum", "label": "Hum", "rows": [{"list": "kit", "values": {"name": "Hum"}}]}]})x";

/// Returns a builder with a fields step for rank and debt, and then the step "c" with these keys.
std::string charmStep(std::string_view keys) {
  return text::concat({R"("pools": [{"id": "xp", "label": "XP", "budget": {"const": 3}}], "steps": [
    {"id": "f", "label": "F", "kind": "fields", "fields": ["rank", "debt"]},
    {"id": "c", "label": "C", "kind": "catalog", "catalog": "charms", )",
                       keys, "}]"});
}

constexpr std::string_view kFeats = R"({"id": "feats", "label": "Feats", "entries": [
  {"id": "lift", "label": "Lift", "exclusive": "first", "exclusiveDefault": true, "grants": {"abilities": {"add": {"grip": 2}}}},
  {"id": "hurl", "label": "Hurl", "exclusive": "first", "offeredWhen": {"derived": "is_low"}, "grants": {"sets": {"wealth": 2}}},
  {"id": "read", "label": "Read", "exclusive": "second", "grants": {"abilities": {"add": {"wit": 1}}}},
  {"id": "pray", "label": "Pray", "exclusive": "second", "grants": {"abilities": {"add": {"luck": 1}}}},
  {"id": "walk", "label": "Walk", "grants": {"sets": {"stride": 6}}}]})";

}  // namespace

TEST_CASE("with max 1 a new pick replaces the old, and its rows with it") {
  Wizard wizard(charmStep(R"("max": 1)"), kCharms);
  CHECK(wizard.open("c") == "1 picks-left");
  wizard.does("pick c ebb; pick c gale");
  CHECK(wizard.kit("_catalog") == "charms/gale");
  CHECK(wizard.open("c") == "0");
  wizard.does("unpick c gale");
  CHECK(wizard.kit() == "");
}

TEST_CASE("a step wants no more picks than it offers, and takes no more than its max") {
  Wizard wizard(charmStep(R"("min": 3, "max": 3, "filters": {"tier": 1})"), kCharms);
  CHECK(wizard.open("c") == "2 picks-left");
  CHECK(wizard.tries("pick c gale") == "unavailable");
  wizard.editsRules(charmStep(R"("max": 2, "filters": {"school": ["debt", "wind"]})"), kCharms);
  wizard.does("pick c flow; pick c gale");
  CHECK(wizard.tries("pick c mist") == "full");
  CHECK(wizard.tries("pick c ebb") == "unavailable");
}

TEST_CASE("picks past countFrom or upTo are kept, and count again when the sheet rises") {
  Wizard wizard(
      charmStep(R"("max": 3, "countFrom": {"field": "rank"}, "upTo": {"filter": "tier", "value": {"field": "debt"}})"),
      kCharms);
  CHECK(wizard.tries("pick c ebb") == "unavailable");
  wizard.does("field f rank 9; field f debt 2; pick c gale; pick c ebb; pick c hum");
  CHECK(wizard.tries("pick c flow") == "full");
  wizard.does("field f debt 1");
  CHECK(wizard.kit() == "Ebb, Hum");
  wizard.does("field f rank 1");
  CHECK(wizard.kit() == "Ebb");
  wizard.does("field f rank 3; field f debt 2");
  CHECK(wizard.kit() == "Ebb, Hum, Gale");
}

TEST_CASE("with per, an entry's reach is the highest of the values that it names") {
  Wizard wizard(
      charmStep(
          R"("max": 4, "upTo": {"filter": "tier", "value": {"field": "rank"}, "per": {"filter": "school", "prefix": ""}})"),
      kCharms);
  wizard.does("field f rank 2; pick c flow; pick c gale");
  CHECK(wizard.tries("pick c mist") == "unavailable");
  wizard.does("field f debt 2; pick c mist");
}

TEST_CASE("distinctBy, quotas and quotaBelow each bar picks, and give their own reason") {
  Wizard wizard(charmStep(R"("min": 0, "max": 4, "distinctBy": "school")"), kCharms);
  wizard.does("pick c flow");
  CHECK(wizard.tries("pick c mist") == "distinct");
  CHECK(wizard.tries("pick c hum") == "distinct");

  wizard.editsRules(charmStep(R"("max": 4, "quotas": [{"filter": "tier", "value": 1, "min": 0, "max": 1},
                                                      {"filter": "tier", "value": 2, "min": 2, "max": 2}])"),
                    kCharms);
  CHECK(wizard.tries("pick c ebb") == "quota");
  CHECK(wizard.open("c") == "2 quota");

  wizard.editsRules(charmStep(R"("max": 4, "quotaBelow": {"filter": "tier"})"), kCharms);
  CHECK(wizard.tries("pick c gale") == "pyramid");
  wizard.does("pick c ebb; pick c gale");
  CHECK(wizard.tries("pick c mist") == "pyramid");
  wizard.does("unpick c flow");
  CHECK(wizard.kit() == "Ebb");
  CHECK(wizard.open("c") == "1 picks-idle");
}

TEST_CASE("a priced pick is paid from its pool, and may replace one that used the points") {
  Wizard wizard(charmStep(R"("max": 3, "pool": "xp", "cost": {"filter": "tier"})"), kCharms);
  wizard.does("pick c gale");
  CHECK(wizard.pool() == "1");
  CHECK(wizard.tries("pick c mist") == "unaffordable");
  CHECK(wizard.tries("pick c hum") == "unpriced");
  wizard.editsRules(charmStep(R"("pool": "xp", "cost": 3)"), kCharms);
  wizard.does("pick c mist");
  CHECK(wizard.pool() == "0");
  wizard.editsRules(charmStep(R"("pool": "xp", "cost": 4)"), kCharms);
  CHECK(wizard.open("c") == "1 overspent");
  CHECK(wizard.kit() == "Mist");
}

TEST_CASE("a text field takes the picks' labels, without a bracket that only tells two apart, cut to fit") {
  Wizard wizard(charmStep(R"("max": 4, "field": "home")"), kCharms);
  wizard.does("pick c mist; pick c gale");
  CHECK(wizard.values("field/home") == "Ebb, Gale");
  wizard.does("pick c flow");
  CHECK(wizard.values("field/home") == "Ebb, Gale, Flo");
}

TEST_CASE("within offers what belongs to an earlier pick, and stamps its rows from that pick") {
  const std::string castes =
      R"({"id": "castes", "label": "Castes", "filters": [{"id": "dues", "label": "Dues", "type": "number"}], "entries": [
    {"id": "wind", "label": "high", "filters": {"dues": 4}, "grants": {}}, {"id": "debt", "label": "Debtor", "grants": {}}]},)";
  Wizard wizard(R"("steps": [{"id": "p", "label": "P", "kind": "catalog", "catalog": "castes", "field": "caste"},
    {"id": "c", "label": "C", "kind": "catalog", "catalog": "charms", "max": 2, "within": {"step": "p", "filter": "school"},
     "stamp": {"make": "high", "weight": {"fromWithin": "dues"}}}])",
                castes + std::string(kCharms));
  CHECK(wizard.open("c") == "0");
  CHECK(wizard.tries("pick c gale") == "unavailable");
  wizard.does("pick p wind; pick c gale");
  CHECK(wizard.values("field/caste") == "high");
  CHECK(wizard.kit("weight") + " " + wizard.kit("make") == "4 high");
  wizard.does("pick p debt; pick c mist");
  CHECK(wizard.values("field/caste") == "low");
  CHECK(wizard.kit() + " " + wizard.kit("weight") == "Mist -");
}

TEST_CASE("takesAll takes all outside a group, and of a group the pick, else the default, else the only one") {
  Wizard wizard(R"("steps": [{"id": "c", "label": "C", "kind": "catalog", "catalog": "feats", "takesAll": true}])",
                kFeats);
  const std::string_view keys = "ability/grip ability/wit field/wealth field/stride";
  CHECK(wizard.values(keys) == "3 1 0 6");
  CHECK(wizard.open("c") == "1 picks-left");
  CHECK(wizard.tries("unpick c walk") == "fixed");
  wizard.does("pick c read; pick c hurl");
  CHECK(wizard.values(keys) == "1 2 2 6");
  CHECK(wizard.open("c") == "0");
  wizard.does("unpick c hurl");
  CHECK(wizard.values(keys) == "3 2 0 6");
}

TEST_CASE("an entry of a group is offered as if the group's pick were not made") {
  Wizard wizard(R"("steps": [{"id": "c", "label": "C", "kind": "catalog", "catalog": "feats", "max": 3}])",
                R"({"id": "feats", "label": "Feats", "entries": [
    {"id": "earn", "label": "Earn", "exclusive": "one", "grants": {"sets": {"wealth": 2}}},
    {"id": "rival", "label": "Rival", "exclusive": "one", "offeredWhen": {"field": "wealth"}, "grants": {}},
    {"id": "free", "label": "Free", "offeredWhen": {"field": "wealth"}, "grants": {"abilities": {"add": {"wit": 1}}}}]})");
  wizard.does("pick c earn; pick c free");
  CHECK(wizard.tries("pick c rival") == "unavailable");
  CHECK(wizard.values("ability/wit") == "2");
  wizard.does("unpick c earn");
  CHECK(wizard.values("ability/wit") == "1");
}

TEST_CASE("reads.before leaves out what later steps grant and buy, and keeps what was typed") {
  const auto steps = [](std::string_view reads) {
    return text::concat({R"("pools": [{"id": "xp", "label": "XP", "budget": {"const": 3}}], "steps": [
      {"id": "f", "label": "F", "kind": "fields", "fields": ["debt"]},
      {"id": "s", "label": "S", "kind": "spend", "pool": "xp", "offers": [
        {"id": "debt", "label": "D", "target": {"field": "debt"}, "min": 0, "max": 5, "cost": {"flat": 1}}]},
      {"id": "c", "label": "C", "kind": "catalog", "catalog": "charms", "upTo": {"filter": "tier", "value": {"field": "debt"}})",
                         reads, "}]"});
  };
  Wizard wizard(steps(""), kCharms);
  wizard.does("field f debt 1; raise s debt; pick c gale");
  wizard.editsRules(steps(R"(, "reads": {"before": "s"})"), kCharms);
  CHECK(wizard.kit() == "");
  wizard.does("pick c ebb");
}

TEST_CASE("a hidden step keeps its answers and grants nothing; requiredWhen only clears its badge") {
  Wizard wizard(charmStep(R"("min": 2, "max": 2, "when": {"field": "rank"}, "requiredWhen": {"field": "debt"})"),
                kCharms);
  wizard.does("pick c ebb");
  CHECK(wizard.open("c") == "0");
  wizard.does("field f debt 1; field f rank 0");
  CHECK(wizard.open("c") == "hidden");
  CHECK(wizard.kit() == "");
  CHECK(wizard.tries("pick c flow") == "hidden");
  wizard.does("field f rank 1");
  CHECK(wizard.kit() == "Ebb");
  CHECK(wizard.open("c") == "1 picks-left");
}

TEST_CASE("rows are added once, never beside the same mark, and never into a full list") {
  Wizard wizard(charmStep(R"("max": 4)"), kCharms, R"({"v": 1, "builder": {"applied": {"format": "bombowa-1"}}, "build":
    {"lists": {"kit": [{"name": "Mine", "_catalog": "charms/ebb"}, {"name": "Oar"}, {"name": "Pot"}]}}})");
  wizard.does("pick c ebb; pick c flow; pick c gale");
  CHECK(wizard.kit() == "Mine, Oar, Pot, Flow");
  wizard.does("unpick c ebb; unpick c flow");
  CHECK(wizard.kit() == "Mine, Oar, Pot, Gale");
}

}  // namespace bombowa::test
