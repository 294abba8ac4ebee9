#include "check/messages.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/sheet/messages.h"
#include "read/sheet/parts.h"

namespace bombowa::ruleset {
namespace {

constexpr int kMostBoxes = 64;

/// Reports the first wound-only key on a plain track. Leaving out `levels` is one mistake, however many keys need it.
bool reportWoundKeys(Context& context, const Node& plainTrack) {
  for (const std::string_view key : {"kinds", "fill", "onFull", "extra"}) {
    context.refuseKey(problem::kNeedsKey, plainTrack[key], key == "extra" ? "levels" : "levels | boxes");
    if (plainTrack[key]) return true;
  }
  return false;
}

void readPlainTrack(Scope& scope, Track& track, const Node& node, const Site& site) {
  Context& context = scope.context;
  track.startFrom = readOptionalRef(scope, node["startFrom"], site);
  track.showWhenSet = node["showWhenSet"].boolean();
  if (track.maxIsNumber && !context.requireAtMost(node["min"], track.max.constant, "max")) return;
  if (node["min"]) context.requireAtLeast(node["default"], track.min, "min");
  if (track.maxIsNumber) context.requireAtMost(node["default"], track.max.constant, "max");
}

void readLevels(Context& context, Wounds& wounds, const Node& node) {
  const Node levels = node["levels"];
  const Node max = node["max"];
  if (levels.accepted() && max.accepted() && node["boxes"].absent() && max.number(-1) != levels.size()) {
    context.report(problem::kWrongCount(max.json(), "levels", levels.size()), max);
  }
  std::optional<int> before;
  for (const Node level : levels) {
    const Node penalty = level["penalty"];
    if (before && penalty && penalty.integer() > *before) {
      context.report(problem::kPenaltyImproves(penalty.json(), *before), penalty);
    }
    before = penalty.maybeInteger();
    wounds.levels.push_back({.label = std::string(level["label"].string()), .penalty = penalty.integer()});
  }
}

void readBoxes(Context& context, Wounds& wounds, const Node& node) {
  const Node penalty = node["boxes"]["penalty"];
  const WoundBoxes& boxes = wounds.boxes.emplace(
      WoundBoxes{.byRemaining = penalty["by"].is("remaining"), .penalty = readStepTable(context, penalty["table"])});
  if (const Node max = node["max"]; max.number() < 0 || max.number() > kMostBoxes) {
    context.report(problem::kOutOfRange(max.json(), 0, kMostBoxes), max);
  }
  if (node["levels"].absent()) context.refuseKey(problem::kConflictingKey, node["extra"], "boxes");
  if (!penalty.intact()) return;
  for (Index step = 1; step < boxes.penalty.size(); ++step) {
    const double change = boxes.penalty[step].value - boxes.penalty[step - 1].value;
    if (boxes.byRemaining ? change < 0 : change > 0)
      context.report(problem::kBoxPenaltyImproves, penalty["table"].at(step));
  }
}

void readExtraLevels(const Scope& scope, Wounds& wounds, const Node& node) {
  const auto list = scope.list(node["list"]);
  if (!list) return;
  const auto column = [&](std::string_view key) {
    return resolveColumn(scope.context, node[key], scope.sheet.lists[*list], {FieldType::Number}).value_or(0);
  };
  wounds.extra =
      ExtraLevels{.list = *list, .countColumn = column("countColumn"), .penaltyColumn = column("penaltyColumn")};
}

void readWoundTrack(const Scope& scope, Wounds& wounds, const Node& node) {
  Context& context = scope.context;
  const Node layout = node["levels"].written() ? node["levels"] : node["boxes"];
  readLevels(context, wounds, node);
  if (node["levels"].written()) {
    context.refuseKey(problem::kConflictingKey, node["boxes"], "levels");
  } else if (node["boxes"]) {
    readBoxes(context, wounds, node);
  }
  if (node["kinds"].absent()) context.refuseKey(problem::kNeedsKey, layout, "kinds");
  for (const Node& start : {node["min"], node["default"]}) {
    if (start.number() != 0) context.report(problem::kWoundTrackStart(start.json(), start.key()), start);
  }
  for (const std::string_view key : {"hideWhen", "showWhenSet", "startFrom"}) {
    context.refuseKey(problem::kNotOnWoundTrack, node[key]);
  }

  wounds.indexed = node["fill"].is("indexed");
  wounds.refusesWhenFull = node["onFull"].is("refuse");
  if (wounds.indexed && node["onFull"].absent()) {
    context.report(problem::kMustHaveKey("onFull", R"(fill: "indexed" (onFull: "refuse"))"), node["onFull"]);
  } else if (wounds.indexed && !wounds.refusesWhenFull) {
    context.report(problem::kNeedsKey("upgrade", R"(fill: "sequential")"), node["onFull"]);
  }
  context.reportRepeats(problem::kRepeated, node["kinds"], "severity");
  readExtraLevels(scope, wounds, node["extra"]);
}

}  // namespace

void declareTrack(Context& context, Track& track, const Node& node) {
  const Node levels = node["levels"];
  const Node boxes = node["boxes"];
  if (!levels.written() && !boxes.written()) {
    if (!levels.absent() || !boxes.absent() || reportWoundKeys(context, node)) context.distrust(track);
    return;
  }
  Wounds& wounds = track.wounds.emplace();
  context.declare(wounds.kinds, node["kinds"]);
  if (node["kinds"].absent()) context.leaveOpen(&wounds.kinds);
  forEachDeclared(wounds.kinds, node["kinds"],
                  [](WoundKind& kind, const Node& element) { kind.severity = element["severity"].integer(); });
}

void readTrack(Scope& scope, Track& track, const Node& node) {
  const Site site{.liveFree = true, .canBeHidden = isHideable(node)};
  track.min = node["min"].number();
  track.start = node["default"].number(track.min);
  track.alwaysShow = node["alwaysShow"].boolean();
  track.maxIsNumber = node["max"].json().isNumber();
  if (!node["levels"].written() || track.maxIsNumber) track.max = readRef(scope, node["max"], site);
  if (track.wounds) {
    readWoundTrack(scope, *track.wounds, node);
  } else {
    readPlainTrack(scope, track, node, site);
  }
}

}  // namespace bombowa::ruleset
