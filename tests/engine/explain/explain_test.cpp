#include "explain/explain.h"

#include <doctest/doctest.h>

#include "engine/table/console.h"
#include "explain/messages.h"
#include "load/load.h"
#include "sheet/display.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

using engine::Explanation;

constexpr std::string_view kExplainedRules = R"(
  "resolution": {
    "abilityModifier": {"op": "floorHalfMinusTen"}, "proficiency": {"bonus": {"derived": "knack"}},
    "proficiencyTiers": [{"id": "none", "label": "Untrained"},
                         {"id": "half", "label": "Half", "multiplier": 0.5, "round": "up"}]},
  "sheet": {
    "sections": [{"id": "lore", "label": "Lore", "untrained": {"by": -2}}],
    "abilities": [{"id": "grip", "label": "Grip", "min": 1, "max": 20, "default": 14}],
    "skills": [{"id": "row", "label": "Row", "ability": "grip", "cap": {"livePool": "breath"}},
               {"id": "read", "label": "Read", "section": "lore"}],
    "fields": [{"id": "rank", "label": "Rank", "type": "number", "min": 1, "max": 10},
               {"id": "home", "label": "Home", "type": "text", "maxLength": 40}],
    "derived": [
      {"id": "knack", "label": "Knack", "op": "stepTable", "from": {"field": "rank"}, "table": [[2, 2], [5, 3]]},
      {"id": "lungs", "label": "Lungs", "op": "scale", "of": {"abilityScore": "grip"}, "multiplier": 0.25, "round": "nearest"},
      {"id": "local", "label": "Local", "op": "wordsTable", "from": {"field": "home"}, "table": {"reach": 1}},
      {"id": "load", "label": "Load", "op": "sum",
       "of": [{"listSum": {"list": "gear", "column": "bulk", "onlyWhen": "packed"}}, {"const": 1}]}],
    "lists": [{"id": "gear", "label": "Gear", "maxItems": 9, "columns": [
      {"id": "name", "label": "Name", "type": "text", "maxLength": 40},
      {"id": "bulk", "label": "Bulk", "type": "number", "min": 0, "max": 9},
      {"id": "packed", "label": "Packed", "type": "boolean"}]}],
    "live": {"pools": [{"id": "breath", "label": "Breath", "max": {"derived": "lungs"}}]}})";

constexpr std::string_view kExplainedBuild = R"({
  "skills": {"row": "half"}, "bonuses": {"row": 1}, "fields": {"rank": 7, "home": "Eel Reach"},
  "lists": {"gear": [{"name": "Oar", "bulk": 2, "packed": true}, {"name": "Net", "bulk": 3}, {"bulk": 4, "packed": true}]}})";

Explanation explainOn(const Console& console, const engine::Character& holder, std::string_view reference) {
  const auto loaded = ruleset::loadValueRef(reference, console.table.rules(), holder.sheet.rules());
  REQUIRE(loaded.ref);
  return engine::Explainer(console.table.state(), holder).ofReference(*loaded.ref);
}

Explanation explain(const Console& console, std::string_view reference) {
  return explainOn(console, console.table.state().characters[0], reference);
}

/// Such as "Row 4 (Grip modifier 2…, Free bonus 1)". An ellipsis stands for parts that are left for another call.
std::string outline(const Explanation& explained) {
  std::vector<std::string> parts;
  parts.reserve(explained.parts.size());
  for (const Explanation& part : explained.parts) parts.push_back(outline(part));
  const std::string own = text::concat({explained.label.english(), " ", engine::scalarText(explained.value)});
  return parts.empty() ? own + (explained.more ? "…" : "") : text::concat({own, " (", text::join(parts, ", "), ")"});
}

TEST_CASE("a skill is explained by its ability, training, bonus and cap") {
  const Console console(kExplainedRules, {{"Ada", kExplainedBuild}});
  const Explanation row = explain(console, R"({"skillMod": "row"})");
  CHECK(outline(row) ==
        "Row 4 (Grip modifier 2…, Training: Half 2 (Proficiency bonus 3 (Knack 3…)), Free bonus 1, Its cap 4 (Breath "
        "4…))");
  CHECK(row.working.english() == "The other parts add up to 5, and the cap limits that.");
  CHECK(row.parts[1].pointer == "/resolution/proficiencyTiers/1");

  const Explanation read = explain(console, R"({"skillMod": "read"})");
  CHECK(outline(read) == "Read -2 (Training: Untrained 0, For being untrained -2)");
  CHECK(read.parts[1].pointer == "/sheet/sections/0/untrained");
}

TEST_CASE("a table names the step or the entry that applied") {
  Console console(kExplainedRules, {{"Ada", kExplainedBuild}});
  CHECK(explain(console, R"({"derived": "knack"})").working.english() == "From a table: the step that starts at 5.");
  CHECK(outline(explain(console, R"({"derived": "local"})")) == "Local 1 (Home Eel Reach)");
  CHECK(explain(console, R"({"derived": "local"})").working.arguments() == std::vector<std::string>{"reach"});
  CHECK(explain(console, R"({"field": "rank"})").working.code() == "chosen");

  console.setBuild("{}");
  CHECK(explain(console, R"({"derived": "knack"})").working == engine::working::kBelowFirstStep);
  CHECK(explain(console, R"({"derived": "local"})").working.code() == "no-entry");
  CHECK(explain(console, R"({"field": "rank"})").working.code() == "default");
}

TEST_CASE("a list's total shows the rows that count") {
  const Console console(kExplainedRules, {{"Ada", kExplainedBuild}});
  const Explanation load = explain(console, R"({"derived": "load"})");
  CHECK(outline(load) == "Load 7 (Gear 6 (Oar 2, Row 3 4), A constant 1)");
  CHECK(load.parts[1].pointer == "/sheet/derived/3/of/1");
}

TEST_CASE("a wound penalty names its level, or the count of boxes") {
  Console console;
  console.sheet("op=damage track=harm kind=cut amount=2");
  console.sheet("op=damage track=strain kind=s amount=2");
  CHECK(explain(console, R"({"liveTrack": "harm", "read": "penalty"})").working.english() ==
        "The penalty of the furthest marked level: Hurt.");
  CHECK(outline(explain(console, R"({"liveTrack": "strain", "read": "penalty"})")) == "Strain penalty -1 (Strain 2…)");
  CHECK(outline(explain(console, R"({"liveTrack": "strain", "read": "remaining"})")) ==
        "Strain, remaining 1 (Strain 2…, Its maximum 3 (Girth 3))");
}

TEST_CASE("a party's field shows each member's share") {
  const Console console(kSampleRules, {{"Ada", R"({"fields": {"xp": 30}})"}, {"Bo", R"({"fields": {"xp": 40}})"}});
  const Explanation lore = explainOn(console, *console.table.state().party, R"({"field": "lore"})");
  CHECK(outline(lore) == "Lore 50 (Ada 30, Bo 40)");
  CHECK(lore.pointer == "/party/fromMembers/1");
  CHECK(lore.parts[0].pointer == "/sheet/fields/0");
}

TEST_CASE("a chain of 800 values that each read the last one twice is explained one link at a time") {
  std::string derived = R"({"id": "d0", "label": "D0", "op": "sum", "of": [{"const": 1}]})";
  for (int at = 1; at < 800; ++at) {
    const std::string own = std::to_string(at);
    const std::string last = text::concat({R"({"derived": "d)", std::to_string(at - 1), "\"}"});
    derived += text::concat(
        {R"(,{"id": "d)", own, R"(", "label": "D)", own, R"(", "op": "max", "of": [)", last, ",", last, "]}"});
  }
  const Console console(text::concat({R"("sheet": {"derived": [)", derived, "]}"}));
  CHECK(outline(explain(console, R"({"derived": "d799"})")) == "D799 1 (D798 1…, D798 1…)");
}

}  // namespace
}  // namespace bombowa::test
