#include <doctest/doctest.h>

#include "engine/builder/wizard.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

std::string offerOf(std::string_view id, std::string_view keys) {
  return text::concat({R"({"id": ")", id, R"(", "label": "O", "target": {"field": ")", id, R"("}, )", keys, "}"});
}

/// Returns a builder with a fields step, and then the step "s" with these offers, paid from 20 XP by default.
std::string shop(std::string_view offers, std::string_view pool = R"("budget": {"const": 20})") {
  return text::concat({R"("pools": [{"id": "xp", "label": "XP", )", pool, R"(}], "steps": [
    {"id": "f", "label": "F", "kind": "fields", "fields": ["rank", "caste"]},
    {"id": "s", "label": "S", "kind": "spend", "pool": "xp", "offers": [)",
                       offers, "]}]"});
}

constexpr std::string_view kWithCredit = R"("budget": {"const": 2}, "creditLimit": 4)";

}  // namespace

TEST_CASE("a purchase costs its flat price, its new rank, or the table's difference; a refund gives that back") {
  Wizard wizard(shop(offerOf("wealth", R"("min": 2, "max": 3, "cost": {"flat": 2})") + "," +
                     offerOf("sight", R"("min": 0, "max": 9, "cost": {"perRank": 2})") + "," +
                     offerOf("stride", R"("min": 5, "max": 6, "cost": {"table": [[5, 1], [5.5, 2], [6, 5]]})") + "," +
                     offerOf("debt", R"("min": 0, "max": 6, "cost": {"unpriced": true})")));
  wizard.does("raise s wealth");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool() == "2 16");
  wizard.does("raise s sight; raise s stride; raise s stride");
  CHECK(wizard.values("field/sight field/stride") + " " + wizard.pool() == "4 6 4");
  CHECK(wizard.tries("raise s stride") == "at-limit");
  CHECK(wizard.tries("raise s sight") == "unaffordable");
  CHECK(wizard.tries("raise s debt") == "unpriced");
  CHECK(wizard.open("s") == "0");
  wizard.does("refund s stride; lower s wealth");
  CHECK(wizard.values("field/wealth field/stride") + " " + wizard.pool() == "0 5.5 11");
  CHECK(wizard.tries("refund s wealth") == "nothing-to-refund");
  CHECK(wizard.tries("lower s wealth") == "at-limit");
}

TEST_CASE("allowedRatings jump at the price of every rank passed, within minFrom and maxFrom") {
  Wizard wizard(shop(offerOf("wealth", R"("min": 0, "max": 9, "cost": {"perRank": 3}, "allowedRatings": [3, 1, 5],
                                         "maxFrom": {"field": "rank"}, "when": {"derived": "is_low"})") +
                     "," +
                     offerOf("debt", R"("min": 0, "max": 9, "cost": {"flat": 0.5}, "minFrom": {"field": "sight"})")));
  wizard.does(R"(field f caste "high")");
  CHECK(wizard.tries("raise s wealth") == "unavailable");
  wizard.does(R"(field f caste "low"; raise s wealth)");
  CHECK(wizard.tries("raise s wealth") == "at-limit");
  wizard.does("field f rank 3; raise s wealth; raise s debt");
  CHECK(wizard.values("field/wealth field/debt") + " " + wizard.pool() == "3 3 0.5");
}

TEST_CASE("flaws and lowered ratings earn credit up to the limit and each cap") {
  Wizard wizard(shop(offerOf("debt", R"("min": 0, "max": 5, "cost": {"flat": -1}, "credit": true, "tags": ["flaw"])") +
                         "," +
                         offerOf("sight", R"("min": 0, "max": 3, "baseline": 3, "cost": {"flat": 2}, "credit": true)") +
                         "," + offerOf("wealth", R"("min": 0, "max": 9, "cost": {"flat": 5})"),
                     std::string(kWithCredit) + R"(, "caps": [{"filter": "flaw", "maxCredit": 1}])"));
  wizard.does("raise s debt; lower s sight; raise s wealth");
  CHECK(wizard.values("field/debt field/sight field/wealth") + " " + wizard.pool() == "1 2 1 0");
  CHECK(wizard.tries("raise s debt") == "credit-limit");
  CHECK(wizard.tries("lower s sight") == "credit-limit");

  wizard.does("refund s debt");
  CHECK(wizard.values("field/sight field/wealth") + " " + wizard.pool() == "3 0 -1 overspent");
  CHECK(wizard.tries("raise s debt") == "pool-invalid");
  CHECK(wizard.open("s") == "1 overspent");
}

TEST_CASE("a two-way offer undoes its last line before it turns, and needs its baseline") {
  const auto from = [](std::string_view baseline) {
    return shop(
        offerOf("sight", text::concat({R"("min": 1, "max": 5, "direction": "both", "cost": {"flat": 2}, "baseline": )",
                                       baseline})),
        kWithCredit);
  };
  Wizard wizard(from("3"));
  wizard.does("raise s sight; lower s sight; lower s sight");
  CHECK(wizard.values("field/sight") + " " + wizard.pool() == "2 4");
  wizard.does("raise s sight");
  CHECK(wizard.values("field/sight") + " " + wizard.pool() == "3 2");
  wizard.editsRules(from("4"));
  CHECK(wizard.tries("raise s sight") == "baseline");
}

TEST_CASE("ownership climbs its own ladder, and the sheet keeps the higher value") {
  Wizard wizard(shop(offerOf("sight", R"("min": 2, "max": 5, "effect": "ownership", "cost": {"flat": 1})")));
  wizard.does("raise s sight");
  CHECK(wizard.values("field/sight") + " " + wizard.pool() == "3 19");
  wizard.does("raise s sight");
  CHECK(wizard.values("field/sight") + " " + wizard.pool() == "4 18");
}

TEST_CASE("an exchange is free, stops at its floor, and traded points are not traded on") {
  Wizard wizard(shop(
      offerOf("debt", R"("min": 0, "max": 9, "exchange": {"from": {"field": "wealth"}, "units": 1, "floor": 0})") +
      "," +
      offerOf("wealth",
              R"("min": 0, "max": 9, "exchange": {"from": {"field": "stride"}, "units": 2, "gain": 3, "floor": 2})") +
      "," +
      offerOf("stride", R"("min": 0, "max": 9, "exchange": {"from": {"field": "sight"}, "units": 1, "floor": 0})")));
  wizard.does("raise s wealth");
  CHECK(wizard.values("field/wealth field/stride") + " " + wizard.pool() == "3 3 20");
  CHECK(wizard.tries("raise s wealth") == "at-limit");
  CHECK(wizard.tries("raise s debt") == "traded");
  CHECK(wizard.tries("raise s stride") == "traded");
  wizard.does("refund s wealth");
  CHECK(wizard.values("field/wealth field/stride") == "0 5");
}

TEST_CASE("purchases whose price has changed are kept but do not apply, until they are repriced or refunded") {
  Wizard wizard(shop(offerOf("wealth", R"("min": 0, "max": 9, "cost": {"flat": 2},
                                         "overrides": [{"when": {"derived": "is_high"}, "cost": {"flat": 8}}])")));
  wizard.does(R"(raise s wealth; raise s wealth; raise s wealth; field f caste "high")");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool() == "0 14 stale");
  CHECK(wizard.tries("reprice - xp") == "cannot-reprice");
  wizard.does("refund s wealth; reprice - xp");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool() == "2 4");
  wizard.does(R"(field f caste "none")");
  CHECK(wizard.pool() == "4 stale");
}

TEST_CASE("a budget that reads a table with no row for the sheet's value is not configured") {
  Wizard wizard(
      shop(offerOf("wealth", R"("min": 0, "max": 9, "cost": {"flat": 1})"), R"("budget": {"derived": "is_low"})"));
  wizard.does(R"(raise s wealth; field f caste "none")");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool() == "0 -1 not-configured overspent");
}

TEST_CASE("a profile brings its steps and budgets, and trouble spreads to pools that bought the same rating") {
  const std::string wealth = offerOf("wealth", R"("min": 0, "max": 9, "cost": {"flat": 1})");
  Wizard wizard(text::concat({R"(
    "pools": [{"id": "xp", "label": "XP", "budget": {"const": 2}}, {"id": "gift", "label": "Gift", "budget": {"const": 0}}],
    "profiles": [{"id": "lord", "label": "Lord", "when": {"derived": "is_high"}, "steps": ["t"], "budgets": {"gift": {"const": 5}}},
                 {"id": "any", "label": "Any", "when": {"const": 1}, "budgets": {"gift": {"const": 1}}}],
    "steps": [{"id": "f", "label": "F", "kind": "fields", "fields": ["caste"]},
              {"id": "s", "label": "S", "kind": "spend", "pool": "xp", "offers": [)",
                              wealth, R"(]}, {"id": "t", "label": "T", "kind": "spend", "pool": "gift", "offers": [)",
                              wealth, "]}]"}));
  CHECK(wizard.open("t") + " " + wizard.pool("gift") == "hidden 1");
  wizard.does(R"(field f caste "high"; raise s wealth; raise t wealth)");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool("gift") == "2 4");
  CHECK(wizard.tries("raise s wealth") == "built-on");

  wizard.does(R"(field f caste "low")");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool("gift") + ", " + wizard.pool() ==
        "0 0 stale, 1 shared-rating");
  wizard.does("refund t wealth");
  CHECK(wizard.values("field/wealth") + " " + wizard.pool() == "1 1");
}

TEST_CASE("a bought rating that is changed by hand keeps the difference") {
  Wizard wizard(shop(offerOf("wealth", R"("min": 0, "max": 9, "cost": {"flat": 1})")));
  wizard.does("raise s wealth");
  wizard.editsByHand("field/wealth", "5");
  CHECK(wizard.open("s") == "1 changed-by-hand");
  wizard.does("refund s wealth");
  CHECK(wizard.values("field/wealth") + " " + wizard.open("s") == "4 0");
}

}  // namespace bombowa::test
