#include "read/messages.h"
#include "read/sheet/messages.h"
#include "read/sheet/parts.h"

namespace bombowa::ruleset {
namespace {

void declareOwnParts(Context& context, Sheet& sheet, const Node& node) {
  const Node live = node["live"];
  context.declare(sheet.sections, node["sections"]);
  context.declare(sheet.abilities, node["abilities"]);
  context.declare(sheet.skills, node["skills"]);
  context.declare(sheet.saves, node["saves"]);
  context.declare(sheet.derived, node["derived"]);
  context.declare(sheet.live.tracks, live["tracks"]);
  context.declare(sheet.live.text, live["text"]);
  context.declare(sheet.live.conditions, live["conditions"]);
  context.declare(sheet.live.states, live["states"]);
  requireDistinctIds(context, sheet.saves, sheet.skills, "sheet.skills");
  requireDistinctIds(context, sheet.derived, sheet.fields, "sheet.fields");
  requireDistinctIds(context, sheet.live.pools, sheet.live.tracks, "sheet.live.tracks");
}

void readState(const Scope& scope, State& state, const Node& node) {
  for (const Node value : node["values"]) {
    if (value.string().contains('"')) scope.context.report(problem::kQuoteInValue, value);
  }
  state.values = readChoices(scope.context, state, node, false);
  state.start = scope.context.resolveValue(node["default"], state, state.values).value_or(0);
  state.hideWhen = readHideWhen(scope, node["hideWhen"]);
}

/// Reads the parts of `live` that contain no value reference.
void readLiveBasics(const Scope& scope, Live& live, const Node& node) {
  forEachDeclared(live.tracks, node["tracks"], [&](Track& track, const Node& element) {
    declareTrack(scope.context, track, element);
    if (!track.wounds) track.hideWhen = readHideWhen(scope, element["hideWhen"]);
  });
  forEachDeclared(live.text, node["text"], [&](LiveText& note, const Node& element) {
    note.maxLength = element["maxLength"].integer();
    note.hideWhen = readHideWhen(scope, element["hideWhen"]);
  });
  forEachDeclared(live.conditions, node["conditions"], [](Condition& condition, const Node& element) {
    condition.pickable = element["pickable"].boolean(true);
  });
  forEachDeclared(live.states, node["states"],
                  [&](State& state, const Node& element) { readState(scope, state, element); });
}

void readSections(Context& context, Sheet& sheet, const Node& node) {
  std::vector<bool> used(sheet.sections.size());
  bool allKnown = true;
  const auto place = [&](auto& table, const Node& list) {
    allKnown = allKnown && (list || list.absent());
    forEachDeclared(table, list, [&](auto& item, const Node& element) {
      const Node name = element["section"];
      item.section = context.resolve(name, sheet.sections, "sections");
      if (item.section) used[*item.section] = true;
      allKnown = allKnown && (item.section || name.absent());
    });
  };
  place(sheet.abilities, node["abilities"]);
  place(sheet.skills, node["skills"]);
  place(sheet.saves, node["saves"]);
  place(sheet.fields, node["fields"]);
  place(sheet.derived, node["derived"]);
  place(sheet.lists, node["lists"]);
  if (const Node progress = node["progress"]) {
    sheet.progress = Progress{.label = std::string(progress["label"].string()),
                              .except = context.resolveEach(progress["except"], sheet.sections, "sections")};
  }

  for (Index index = 0; allKnown && index < used.size(); ++index) {
    const Node id = node["sections"].at(index)["id"];
    if (id && !used[index]) context.report(problem::kUnusedSection(id.json()), id);
  }
}

void readLimitsOnChange(const Scope& scope, Sheet& sheet, const Node& node) {
  Context& context = scope.context;
  if (const Node block = node["advancement"]) {
    const Advancement& advancement = sheet.advancement.emplace(readAdvancement(scope, block));
    context.reportRepeats(problem::kRepeatedHarmlessly, block["fields"]);
    if (block.intact() && block["fields"].size() == 0 && !advancement.abilities && !advancement.skills &&
        !advancement.saves) {
      context.report(problem::kEmptyAdvancement, block);
    }
  }
  for (const Node element : node["totals"]) {
    Total& total = sheet.totals.emplace_back(
        Total{.max = element["max"].integer(), .label = std::string(element["label"].string())});
    for (const Node name : element["fields"])
      total.fields.push_back(scope.field(name, {FieldType::Number}).value_or(0));
    context.reportRepeats(problem::kRepeated, element["fields"]);
  }
}

}  // namespace

void readCharacterSheet(Scope& scope, Sheet& sheet, const Node& root) {
  const Node node = root["sheet"];
  const Node live = node["live"];
  const SharedParts shared{.fields = node["fields"], .lists = node["lists"], .pools = live["pools"]};
  sheet.version = node["version"].number(1);
  sheet.rankDisplay = node["rankDisplay"].as<RankDisplay>();

  declareSharedParts(scope, sheet, shared);
  declareOwnParts(scope.context, sheet, node);
  readLiveBasics(scope, sheet.live, live);
  readSections(scope.context, sheet, node);

  // Parts that may not depend on live state are read last, once everything that they could name is known.
  readDerived(scope, sheet, node["derived"]);
  readTraining(scope, sheet, node, root["resolution"]);
  readSharedParts(scope, sheet, shared);
  forEachDeclared(sheet.live.pools, shared.pools, [&](Pool& pool, const Node& element) {
    pool.max = readRef(scope, element["max"], {.liveFree = true, .canBeHidden = isHideable(element)});
  });
  forEachDeclared(sheet.live.tracks, live["tracks"],
                  [&](Track& track, const Node& element) { readTrack(scope, track, element); });

  readLimitsOnChange(scope, sheet, node);
  readMigrations(scope, sheet, node);
  sheet.summary = readSummary(scope, root["gm"]["sheetSummary"], false);
}

}  // namespace bombowa::ruleset
