#include <doctest/doctest.h>

#include "load/load.h"
#include "load/messages.h"
#include "ruleset/support/edits.h"
#include "support/rulesets.h"

namespace bombowa::ruleset {
namespace {

using Indexes = std::vector<Index>;
using Strings = std::vector<std::string>;

Loaded withLayers(const Strings& layers, LayerChoice choice = LayerChoice::NewGame, std::string_view edits = "") {
  return loadRuleset(test::edited(test::everyPart(), edits), layers, choice);
}

Strings valuesOf(const Field& field) {
  Strings values;
  for (const Choice& choice : field.values) values.push_back(choice.value);
  return values;
}

}  // namespace

TEST_CASE("ids become indexes, and defaults are filled in") {
  const auto rules = withLayers({}).ruleset;
  const Sheet& sheet = rules->sheet;
  CHECK(sheet.skills[1].ability == 1);
  CHECK(sheet.skills[0].untrained.amount.constant == -1);
  CHECK(!sheet.skills[0].ownsUntrained);
  CHECK(sheet.saveTiers == Indexes{0, 1});
  CHECK(sheet.fields[1].suggestions == Strings{"Fen", "Ford"});
  CHECK(sheet.fields[4].values[0].label == "Drover");
  CHECK(sheet.fields[4].values[1].label == "ferrier");
  CHECK(sheet.fields[8].blank == Scalar("grip"));
  CHECK(sheet.fields[6].hideWhen->negated);
  CHECK(sheet.lists[0].columns[6].roll->sidesColumn == 5);
  CHECK(sheet.live.tracks[0].start == 1);
  CHECK(sheet.migrations[0].from == 1);
  CHECK(rules->rests[0].restore[4].stateValue == 1);
  CHECK(rules->rests[0].restore[3].kind == 1);
  CHECK(rules->rests[0].restore[2].row == "Gaff");
  CHECK(rules->party->fromMembers[0].sum == 7);
  CHECK(rules->combat->damageKinds->byType[0].kind == 1);
}

TEST_CASE("each operation and each reference keeps its meaning") {
  const auto rules = withLayers({}).ruleset;
  std::vector<DerivedOp> operations;
  std::vector<RefKind> kinds;
  for (const Derived& derived : rules->sheet.derived) {
    operations.push_back(derived.op);
    for (const ValueRef& operand : derived.of) kinds.push_back(operand.kind);
  }
  using Op = DerivedOp;
  using Kind = RefKind;
  CHECK(operations == std::vector{Op::Sum, Op::StepTable, Op::Scale, Op::EnumTable, Op::WordsTable, Op::Sum,
                                  Op::EnumTable, Op::Sum, Op::Sum, Op::Min, Op::Multiply, Op::Max});
  CHECK(kinds == std::vector{Kind::AbilityModFromField, Kind::Const, Kind::Field, Kind::AbilityMod, Kind::ListSum,
                             Kind::LiveTrack, Kind::ItemStat, Kind::Const, Kind::Derived, Kind::Derived, Kind::Const,
                             Kind::SkillMod, Kind::SaveMod});
  CHECK(rules->sheet.derived[2].round == Rounding::Nearest);
  CHECK(rules->sheet.derived[7].of[0].read == TrackRead::Penalty);
}

TEST_CASE("a table of words tries whole numbers first, then the rest as written") {
  const auto rules = withLayers({}).ruleset;
  Strings keys;
  for (const TableEntry& entry : rules->sheet.derived[4].entries) keys.push_back(entry.key);
  CHECK(keys == Strings{"2", "7", "fen", "ford"});
}

TEST_CASE("an override carries the whole resolution that it produces") {
  const auto rules = withLayers({}, LayerChoice::NewGame, R"("/resolution/overrides/0/set/pool": null)").ruleset;
  const Resolution& produced = rules->overrides[0].resolution;
  const auto& dice = std::get<DicePool>(produced.dice);
  CHECK(!dice.explode);
  CHECK(dice.doubles->from == 9);
  CHECK(dice.pool.max == 40);
  CHECK(dice.cancelUpTo == 1);
  CHECK(produced.ladder.size() == 2);
  CHECK(produced.spends.size() == 1);
}

TEST_CASE("a party list without limits has 100 rows of 200 characters") {
  const auto rules =
      test::rulesetWith(R"("party": {"label": "Crew", "fields": [{"id": "a", "label": "A", "type": "boolean"}],
    "lists": [{"id": "loot", "label": "Loot", "columns": [{"id": "what", "label": "What", "type": "text"}]}]})");
  CHECK(rules->party->sheet.lists[0].maxItems == 100);
  CHECK(rules->party->sheet.lists[0].columns[0].maxLength == 200);
  CHECK(rules->party->sheet.summary.fields == Indexes{0});
}

TEST_CASE("layers apply in the order of declaration") {
  const auto rules = withLayers({"frost", "drought"}).ruleset;
  CHECK(rules->appliedLayers == Indexes{0, 2});
  CHECK(rules->gm.checkGuidance == "Roll when it matters. Water is dear. Ice bears weight.");
  CHECK(rules->gm.worldGuidance == "Dry the rivers.");
  CHECK(valuesOf(rules->sheet.fields[4]) == Strings{"ferrier", "smith", "tinker"});
  CHECK(rules->sheet.fields[4].blank == Scalar("tinker"));
  CHECK(rules->sheet.fields[8].blank == Scalar("wit"));
  CHECK(!rules->sheet.fields[8].declaredDefault);
  CHECK(rules->resolution.ladder.at(0).label == "Parched");
  CHECK(rules->overrides[0].resolution.ladder.at(0).label == "Parched");
  CHECK(withLayers({}).ruleset->gm.checkGuidance == " Roll when it matters. ");
}

TEST_CASE("a default that another layer removes leaves the field without one") {
  const auto rules = withLayers({"drought", "frost"}, LayerChoice::NewGame,
                                R"("/layers/2/fields/0": {"id": "trade", "removeValues": ["tinker"]})")
                         .ruleset;
  CHECK(!rules->sheet.fields[4].declaredDefault);
  CHECK(rules->sheet.fields[4].blank == Scalar("ferrier"));
}

TEST_CASE("a new game refuses unknown and conflicting layers, and a game under way drops them") {
  const Loaded unknown = withLayers({"forst"});
  CHECK(!unknown.ruleset);
  CHECK(unknown.report.diagnostics.at(0).problem == problem::kUnknownLayerChosen);
  CHECK(unknown.report.diagnostics.at(0).nearest == "frost");
  CHECK(withLayers({"flood", "drought"}).report.diagnostics.at(0).problem == problem::kConflictingLayersChosen);
  CHECK(withLayers({"frost", "flood", "drought", "plague"}, LayerChoice::ExistingGame).ruleset->appliedLayers ==
        Indexes{0, 2});
  CHECK(unknown.report.layers.at(1).conflicts == Strings{"drought", "frost"});
}

TEST_CASE("of two layers that together empty an enum, the later is skipped whole") {
  const Loaded loaded = withLayers({"drought", "frost"}, LayerChoice::NewGame,
                                   R"("/layers/0/fields/0": {"id": "knack", "removeValues": ["wit"]})");
  CHECK(loaded.ruleset->appliedLayers == Indexes{0});
  CHECK(valuesOf(loaded.ruleset->sheet.fields[8]) == Strings{"grip"});
  CHECK(!loaded.ruleset->gm.checkGuidance.contains("Ice"));
  CHECK(loaded.report.diagnostics.at(0).problem == problem::kLayerSkipped);
}

TEST_CASE("a layer with a ladder out of range is kept only when a later ladder replaces it") {
  const std::string source = test::rulesetTextWith(R"("layers": [
    {"id": "low", "label": "Low", "difficultyLadder": [{"label": "A", "dc": -101}]},
    {"id": "high", "label": "High", "difficultyLadder": [{"label": "B", "dc": 20}]}])");
  CHECK(loadRuleset(source, Strings{"low"}).ruleset->appliedLayers.empty());
  CHECK(loadRuleset(source, Strings{"low", "high"}).ruleset->appliedLayers == Indexes{0, 1});
}

TEST_CASE("a value reference is read against a loaded sheet") {
  const auto rules = withLayers({}).ruleset;
  const LoadedRef penalty = loadValueRef(R"({"liveTrack": "shock", "read": "remaining"})", *rules, rules->sheet);
  CHECK(penalty.ref->index == 2);
  CHECK(penalty.ref->read == TrackRead::Remaining);
  CHECK(loadValueRef(R"({"field": "hold"})", *rules, rules->party->sheet).ref.has_value());
  CHECK(loadValueRef(R"({"field": "rnak"})", *rules, rules->sheet).report.diagnostics.at(0).nearest == "rank");
  for (const std::string_view wrong : {"3", "null", "{}", "[", R"({"field": "hold"})"}) {
    CHECK(!loadValueRef(wrong, *rules, rules->sheet).ref);
  }
}

}  // namespace bombowa::ruleset
