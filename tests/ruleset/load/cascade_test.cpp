#include <doctest/doctest.h>

#include <string>

#include "json/document.h"
#include "load/load.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

std::string faultsWith(std::string_view members) {
  std::string faults;
  for (const Diagnostic& each : loadRuleset(test::rulesetTextWith(members)).report.diagnostics) {
    faults += text::concat({faults.empty() ? "" : ", ", each.problem.code(), " ", each.place.pointer});
  }
  return faults;
}

/// `renames` are pairs of letters, such as "ab ba". `declared` has a letter for each field.
std::string faultsOfRenames(std::string_view declared, std::string_view renames) {
  std::vector<std::string> fields, steps;
  for (std::size_t at = 0; at < declared.size(); ++at) {
    fields.push_back(text::concat({R"({"label": "L", "type": "boolean", "id": ")", declared.substr(at, 1), "\"}"}));
  }
  for (std::size_t at = 0; at < renames.size(); at += 3) {
    steps.push_back(text::concat({R"({"rename": "field", "from": ")", renames.substr(at, 1), R"(", "to": ")",
                                  renames.substr(at + 1, 1), "\"}"}));
  }
  return faultsWith(text::concat({R"("sheet": {"version": 2, "fields": [)", text::join(fields, ","),
                                  R"(], "migrations": [{"from": 1, "steps": [)", text::join(steps, ","), "]}]}"}));
}

TEST_CASE("a declaration without an id gives one error, whatever its uses call it") {
  CHECK(faultsWith(R"("sheet": {"derived": [
    {"label": "Attack bonus", "op": "sum", "of": [{"const": 1}]},
    {"id": "step2", "label": "Next", "op": "sum", "of": [{"derived": "step1"}]}]})") ==
        "missing-key /sheet/derived/0/id");
}

TEST_CASE("renames that form a loop give one error") {
  CHECK(faultsOfRenames("c", "ab bc") == "");
  CHECK(faultsOfRenames("b", "ab ba") == "still-declared /sheet/migrations/0/steps/1/from");
  CHECK(faultsOfRenames("a", "ab ba") == "still-declared /sheet/migrations/0/steps/0/from");
  CHECK(faultsOfRenames("ab", "ab ba") == "still-declared /sheet/migrations/0/steps/1/from");
  CHECK(faultsOfRenames("z", "ab ba") == "unknown-name /sheet/migrations/0/steps/1/to");
  CHECK(faultsOfRenames("z", "ab bc cb") == "unknown-name /sheet/migrations/0/steps/2/to");
  CHECK(faultsOfRenames("abc", "ab bc ca") == "still-declared /sheet/migrations/0/steps/2/from");
}

TEST_CASE("zero is zero with any exponent") {
  const auto document = json::Document::parse(R"([0e999, -0.00E+4000, "0e999", 1e2])");
  REQUIRE(document);
  CHECK(document->root().at(0).number(1) == 0);
  CHECK(document->root().at(1).number(1) == 0);
  CHECK(document->root().at(2).string() == "0e999");
  CHECK(document->root().at(3).number() == 100);
  CHECK(json::Document::parse("[0e999, 0.1e999]").error().offset == 8);
}

}  // namespace
}  // namespace bombowa::ruleset
