#include <algorithm>
#include <array>
#include <set>

#include "read/messages.h"
#include "read/sheet/messages.h"
#include "read/sheet/parts.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

using Sort = RenameStep::Sort;

std::string trimmed(const Node& node) { return std::string(text::trim(node.string())); }

RouteStep routeOf(const Node& node) {
  RouteStep route{.route = std::string(node["route"].string()),
                  .by = std::string(node["by"].string()),
                  .otherwise = std::string(node["else"].string()),
                  .fallback = scalarOf(node["default"])};
  for (const Node element : node["cases"]) {
    RouteStep::Case& added = route.cases.emplace_back(RouteStep::Case{.to = std::string(element["to"].string())});
    for (const Node word : element["words"]) added.words.push_back(trimmed(word));
  }
  return route;
}

SetColumnStep setColumnOf(const Node& node) {
  SetColumnStep step{.list = std::string(node["list"].string()),
                     .column = std::string(node["column"].string()),
                     .to = scalarOf(node["to"]).value_or(Scalar{})};
  for (const Node values : node["where"]) {
    SetColumnStep::Match& match = step.where.emplace_back(SetColumnStep::Match{.column = std::string(values.key())});
    for (const Node value : values) {
      match.values.push_back(value.json().isString() ? Scalar(trimmed(value)) : Scalar(value.number()));
    }
  }
  return step;
}

MigrationStep stepOf(const Node& node) {
  if (node["route"]) return routeOf(node);
  if (node["setColumn"]) return setColumnOf(node["setColumn"]);
  std::string from(node["from"].string());
  if (node["rename"]) {
    return RenameStep{
        .sort = node["rename"].as<Sort>(), .from = std::move(from), .to = std::string(node["to"].string())};
  }
  return RouteLiveStep{.onTracks = node["routeLive"].is("track"),
                       .from = std::move(from),
                       .cases = stringsOf(node["cases"]),
                       .otherwise = std::string(node["else"].string())};
}

/// Checks the steps from the last to the first, so that it always knows what becomes of an id afterwards.
class StepChecker {
 public:
  StepChecker(const Scope& scope, const std::vector<Node>& steps, bool complete)
      : scope_(scope), context_(scope.context), complete_(complete) {
    for (const Node& step : steps) {
      if (step["rename"].is("field")) renamedFields_.insert(step["from"].string());
      if (step["rename"]) renamed_.emplace(step["rename"].as<Sort>(), step["from"].string());
    }
  }

  void check(const Node& step) {
    const Sheet& sheet = scope_.sheet;
    if (step["rename"].is("ability")) checkRename(step, sheet.abilities, "abilities");
    if (step["rename"].is("skill")) checkRename(step, sheet.skills, "skills");
    if (step["rename"].is("save")) checkRename(step, sheet.saves, "saves");
    if (step["rename"].is("field")) checkRename(step, sheet.fields, "fields");
    if (step["route"]) checkRoute(step);
    if (step["setColumn"]) checkSetColumn(step["setColumn"]);
    if (step["routeLive"].is("pool")) checkRouteLive(step, sheet.live.pools, "pools");
    if (step["routeLive"].is("track")) checkTrackSorts(step, checkRouteLive(step, sheet.live.tracks, "tracks"));
  }

 private:
  auto& endsOf(Sort sort) { return ends_.at(static_cast<std::size_t>(sort)); }

  /// Returns the name after all later renames. The result is not sound if one of those renames may be unreadable.
  Name endOf(const Node& node, Sort sort) {
    Name name(node);
    if (const auto end = endsOf(sort).find(name.text); end != endsOf(sort).end()) name.text = end->second;
    name.sound = name.sound && complete_;
    return name;
  }

  template <class T>
  void requireGone(const Node& from, const Declared<T>& table, std::string_view key) {
    if (from && table.find(from.string())) context_.report(problem::kStillDeclared(from.json(), key), from);
  }

  template <class T>
  void checkRename(const Node& step, const Declared<T>& table, std::string_view key) {
    const auto sort = step["rename"].as<Sort>();
    const std::string_view from = step["from"].string();
    const std::string_view to = step["to"].string();
    const Name end = endOf(step["to"], sort);
    // A cycle of renames is one mistake, and is reported at the last of them.
    const bool loopIsReported = misnamed_.contains({sort, to}) && renamed_.contains({sort, end.text});
    if (!loopIsReported) requireGone(step["from"], table, key);
    const bool turnsBack = !step["from"].intact() && renamed_.contains({sort, to});
    // If a later step moves the value again, the final id is checked at that step.
    const bool movesOn = endsOf(sort).contains(to) || (sort == Sort::Field && routed_.contains(end.text));
    if (!movesOn && !turnsBack) context_.resolve(end, table, key);
    if (!step.intact() || misnamed_.contains({sort, to})) misnamed_.emplace(sort, from);
    endsOf(sort)[from] = end.text;
  }

  void checkRoute(const Node& step) {
    if (complete_ && !renamedFields_.contains(step["by"].string())) scope_.field(step["by"]);
    for (const Node element : step["cases"]) checkRouteTarget(element["to"]);
    checkRouteTarget(step["else"]);
    routed_.insert(step["route"].string());
  }

  void checkRouteTarget(const Node& target) {
    const Name end = endOf(target, Sort::Field);
    const auto index = scope_.field(end, {FieldType::Number, FieldType::Text, FieldType::LongText});
    if (!index) return;
    const std::optional<Scalar>& fallback = scope_.sheet.fields[*index].declaredDefault;
    if (fallback && *fallback != Scalar(0.0) && *fallback != Scalar(std::string())) {
      context_.report(problem::kRouteTargetHasDefault(quoted(end.text)), target);
    }
  }

  void checkSetColumn(const Node& node) {
    const auto list = scope_.list(node["list"]);
    if (!list) return;
    resolveColumn(context_, node["column"], scope_.sheet.lists[*list]);
    for (const Node values : node["where"]) resolveColumn(context_, Name::keyOf(values), scope_.sheet.lists[*list]);
  }

  /// Checks a step that routes a live value, and returns its possible destinations.
  template <class T>
  std::vector<Index> checkRouteLive(const Node& step, const Declared<T>& table, std::string_view key) {
    requireGone(step["from"], table, key);
    std::vector<Index> targets = context_.resolveEach(step["cases"], table, key);
    context_.reportRepeats(problem::kRepeated, step["cases"]);
    if (const auto otherwise = context_.resolve(step["else"], table, key)) targets.push_back(*otherwise);
    return targets;
  }

  void checkTrackSorts(const Node& step, const std::vector<Index>& targets) {
    bool wounded = false;
    bool plain = false;
    for (const Index target : targets) {
      const Track& track = scope_.sheet.live.tracks[target];
      if (context_.trusts(track)) (track.wounds ? wounded : plain) = true;
    }
    if (wounded && plain) context_.report(problem::kMixedTracks, step["cases"]);
  }

  const Scope& scope_;
  Context& context_;
  bool complete_;
  std::array<std::unordered_map<std::string_view, std::string_view>, 4> ends_;
  std::unordered_set<std::string_view> renamedFields_, routed_;
  std::set<std::pair<Sort, std::string_view>> renamed_, misnamed_;  // Keyed by the old id.
};

}  // namespace

void readMigrations(const Scope& scope, Sheet& sheet, const Node& node) {
  const Node list = node["migrations"];
  std::vector<Node> migrations;
  for (const Node migration : list) {
    if (node["version"]) scope.context.requireBelow(migration["from"], sheet.version, "sheet.version");
    migrations.push_back(migration);
  }
  scope.context.reportRepeats(problem::kRepeated, list, "from");
  std::ranges::stable_sort(migrations, {}, [](const Node& migration) { return migration["from"].number(); });

  std::vector<Node> steps;
  for (const Node& migration : migrations) {
    Migration& added = sheet.migrations.emplace_back(Migration{.from = migration["from"].number()});
    for (const Node step : migration["steps"]) {
      added.steps.push_back(stepOf(step));
      steps.push_back(step);
    }
  }
  std::ranges::reverse(steps);
  StepChecker checker(scope, steps, list.intact());
  for (const Node& step : steps) checker.check(step);
}

}  // namespace bombowa::ruleset
