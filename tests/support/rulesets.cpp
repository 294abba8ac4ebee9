#include "support/rulesets.h"

#include <doctest/doctest.h>

#include "json/writer.h"
#include "load/load.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kSmallest = R"({
  "schemaVersion": 1, "id": "test", "version": 1, "name": "Test",
  "coverage": {"summary": "For tests."},
  "resolution": {
    "kind": "dice-sum",
    "abilityModifier": {"op": "identity"},
    "proficiencyTiers": [{"id": "none", "label": "Untrained"}],
    "difficultyLadder": [{"label": "Fair", "dc": 10}]
  },
  "sheet": {"version": 1},
  "gm": {"checkGuidance": "Call for a roll when it matters."}
})";

/// What a `combat` block needs besides its health. It is added to one that has no `kind`.
constexpr std::string_view kPlainestFight = R"("combat": {
  "kind": "attack-vs-defense", "defense": {"const": 10}, "attackRoll": {"dice": {"count": 1, "sides": 20}},
  "initiative": {"dice": {"count": 1, "sides": 20}},
  "economy": {"budgets": [{"id": "act", "label": "Act", "per": "turn"}]}
})";

void writeMerged(json::Writer& out, json::Value base, json::Value changes) {
  if (!base.isObject() || !changes.isObject()) {
    out.value(changes ? changes : base);
    return;
  }
  out.beginObject();
  for (const json::Value member : base) {
    if (!changes[member.key()].isNull()) writeMerged(out.key(member.key()), member, changes[member.key()]);
  }
  for (const json::Value member : changes) {
    if (!base[member.key()]) out.member(member.key(), member);
  }
  out.endObject();
}

}  // namespace

std::string textWith(std::string_view base, std::string_view members) {
  const auto original = json::Document::parse(base);
  const auto changes = json::Document::parse(text::concat({"{", members, "}"}));
  if (!original || !changes) {
    FAIL("not JSON: ", original ? members : base);
    return {};
  }
  json::Writer out;
  writeMerged(out, original->root(), changes->root());
  return out.text();
}

std::string rulesetTextWith(std::string_view members) {
  const std::string text = textWith(kSmallest, members);
  const auto document = json::Document::parse(text);
  const json::Value combat = document ? document->root()["combat"] : json::Value();
  return combat.isObject() && !combat["kind"] ? textWith(text, kPlainestFight) : text;
}

std::shared_ptr<const ruleset::Ruleset> rulesetWith(std::string_view members) {
  const ruleset::Loaded loaded = ruleset::loadRuleset(rulesetTextWith(members));
  REQUIRE_MESSAGE(loaded.ruleset != nullptr, messagesOf(loaded.report));
  return loaded.ruleset;
}

std::string messagesOf(const ruleset::Report& report) {
  std::string messages;
  for (const ruleset::Diagnostic& diagnostic : report.diagnostics) {
    messages += text::concat({"\n", diagnostic.place.pointer, ": ", ruleset::messageOf(diagnostic).english()});
  }
  return messages;
}

}  // namespace bombowa::test
