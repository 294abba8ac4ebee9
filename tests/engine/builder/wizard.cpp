#include "engine/builder/wizard.h"

#include <doctest/doctest.h>

#include <vector>

#include "builder/values.h"
#include "load/load.h"
#include "sheet/display.h"
#include "support/rulesets.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

namespace built = engine::builder;

constexpr std::string_view kWizardSheet = R"(
  "abilities": [{"id": "grip", "label": "Grip", "min": 0, "max": 10, "default": 1},
                {"id": "wit", "label": "Wit", "min": 0, "max": 10, "default": 1},
                {"id": "luck", "label": "Luck", "min": 0, "max": 10, "default": 1}],
  "skills": [{"id": "row", "label": "Row"}, {"id": "dive", "label": "Dive"}, {"id": "haggle", "label": "Haggle"}],
  "saves": [{"id": "cold", "label": "Cold"}],
  "fields": [{"id": "rank", "label": "Rank", "type": "number", "min": 0, "max": 10, "default": 1},
             {"id": "wealth", "label": "Wealth", "type": "number", "min": 0, "max": 10},
             {"id": "debt", "label": "Debt", "type": "number", "min": 0, "max": 10},
             {"id": "sight", "label": "Sight", "type": "number", "min": 0, "max": 10, "default": 3},
             {"id": "stride", "label": "Stride", "type": "number", "min": 0, "max": 10, "default": 5, "integer": false},
             {"id": "home", "label": "Home", "type": "text", "maxLength": 14},
             {"id": "caste", "label": "Caste", "type": "enum", "values": ["low", "high", "none"], "default": "low"},
             {"id": "sworn", "label": "Sworn", "type": "boolean"}],
  "derived": [{"id": "is_high", "label": "A", "op": "enumTable", "from": {"field": "caste"}, "table": {"high": 1, "low": 0}},
              {"id": "is_low", "label": "B", "op": "enumTable", "from": {"field": "caste"}, "table": {"high": 0, "low": 1}}],
  "lists": [{"id": "kit", "label": "Kit", "maxItems": 4, "columns": [
    {"id": "name", "label": "Name", "type": "text", "maxLength": 20},
    {"id": "weight", "label": "Weight", "type": "number", "min": -5, "max": 5},
    {"id": "make", "label": "Make", "type": "enum", "values": ["low", "high"]}]}])";

std::string wizardRules(std::string_view builder, std::string_view catalogs) {
  const std::string text = rulesetTextWith(text::concat(
      {R"("resolution": {"proficiencyTiers": [{"id": "none", "label": "None"}, {"id": "full", "label": "Full"},
                                              {"id": "master", "label": "Master"}]}, "catalogs": [)",
       catalogs, R"(], "sheet": {)", kWizardSheet, R"(, "builder": {)", builder, "}}"}));
  const ruleset::Report report = ruleset::loadRuleset(text).report;
  CHECK_MESSAGE(report.valid(), messagesOf(report));
  // Without exceptions a failed check does not end the test, so fall back to a harmless builder.
  return report.valid() ? text : wizardRules(R"("steps": [{"id": "a", "label": "A", "kind": "trained"}])", "");
}

std::vector<std::string> piecesOf(std::string_view whole, std::string_view separator, std::size_t most = SIZE_MAX) {
  std::vector<std::string> pieces;
  for (std::size_t end = 0; pieces.size() + 1 < most && (end = whole.find(separator)) != std::string_view::npos;) {
    pieces.emplace_back(whole.substr(0, end));
    whole.remove_prefix(end + separator.size());
  }
  pieces.emplace_back(whole);
  return pieces;
}

engine::Scalar scalarIn(std::string_view json) { return engine::readJson(json, engine::readScalar).value(); }

std::string withReasons(std::string start, const std::vector<built::Remark>& remarks) {
  for (const built::Remark& remark : remarks) start += text::concat({" ", remark.code()});
  return start;
}

}  // namespace

Wizard::Wizard(std::string_view builder, std::string_view catalogs, std::string_view build)
    : table(engine::Table::open(wizardRules(builder, catalogs), {.seed = 7}).value()) {
  engine::NewCharacter character{.name = "Ada"};
  if (!build.empty()) character.sheet = engine::readJson(build, engine::readGivenSheet).value();
  CHECK(table.addCharacter(character));
}

std::string Wizard::tries(std::string_view answer) {
  std::vector<std::string> words = piecesOf(answer, " ", 4);
  words.resize(4);
  const std::vector<std::string> place = piecesOf(words[1], ":");
  built::Action action{.verb = words[0], .step = place[0], .id = words[2] == "-" ? "" : words[2], .choice = words[1]};
  if (place.size() > 1) action.row = std::stoi(place[1]);
  if (!words[3].empty()) action.value = scalarIn(words[3]);
  const built::Objection objection = act(table, subject, action);
  return objection ? std::string(objection->code()) : "";
}

void Wizard::does(std::string_view answers) {
  for (const std::string& answer : piecesOf(answers, "; ")) {
    const std::string reason = tries(answer);
    CHECK_MESSAGE(reason == "", answer);
  }
}

void Wizard::editsByHand(std::string_view key, std::string_view json) {
  CHECK(finish(table, subject));
  engine::Build build = table.state().characters[0].sheet.build();
  built::setValue(build, key, scalarIn(json));
  CHECK(table.setSheet(0, {.stored = {.build = build}}));
}

void Wizard::editsRules(std::string_view builder, std::string_view catalogs) {
  CHECK(table.setRuleset(wizardRules(builder, catalogs), {}));
}

void Wizard::replacesInRules(std::initializer_list<std::pair<std::string_view, std::string_view>> replacements,
                             std::string_view members) {
  std::string rules = *table.record().rulesetText;
  for (const auto& [from, to] : replacements) {
    CHECK_MESSAGE(rules.contains(from), from);
    rules = text::join(piecesOf(rules, from), to);
  }
  rules = textWith(rules, members);
  CHECK_MESSAGE(table.setRuleset(rules, {}), messagesOf(ruleset::loadRuleset(rules).report));
}

std::string Wizard::values(std::string_view keys) const {
  const built::Outcome now = outcome();
  std::vector<std::string> found;
  for (const std::string& key : piecesOf(keys, " ")) {
    found.push_back(built::valueAt(now.sheet.build(), key).transform(engine::scalarText).value_or("-"));
  }
  return text::join(found, " ");
}

std::string Wizard::kit(std::string_view column) const {
  std::vector<std::string> cells;
  for (const engine::Row& row : built::storedAt(outcome().sheet.build().lists, "kit")) {
    const engine::Scalar* const cell = engine::lookUp(row, column);
    cells.push_back(cell != nullptr ? engine::scalarText(*cell) : "-");
  }
  return text::join(cells, ", ");
}

std::string Wizard::open(std::string_view step) const {
  const built::Outcome now = outcome();
  const std::optional<ruleset::Index> at = now.builder().steps.find(step);
  if (!at || !now.steps[*at].visible) return at ? "hidden" : "no such step";
  return withReasons(std::to_string(now.steps[*at].badge), now.steps[*at].open);
}

std::string Wizard::pool(std::string_view id) const {
  const built::Outcome now = outcome();
  const std::optional<ruleset::Index> at = now.builder().pools.find(id);
  return at ? withReasons(text::numberText(now.pools[*at].left()), now.pools[*at].troubles) : "no such pool";
}

}  // namespace bombowa::test
