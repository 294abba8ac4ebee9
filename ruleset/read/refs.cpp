#include "read/refs.h"

#include "read/messages.h"

namespace bombowa::ruleset {
namespace {

std::optional<ListSum> readListSum(const Scope& scope, const Node& node) {
  const auto list = scope.list({node["list"], node});
  if (!list) return std::nullopt;
  const List& rows = scope.sheet.lists[*list];
  const auto column = [&](const Node& name, FieldTypes types) {
    return resolveColumn(scope.context, {name, node}, rows, types);
  };
  ListSum sum{.list = *list,
              .column = column(node["column"], {FieldType::Number}),
              .onlyWhen = column(node["onlyWhen"], {FieldType::Boolean})};
  const Node equals = node["where"]["equals"];
  const auto compared = column(node["where"]["column"], {});
  if (compared && requireComparable(scope.context, rows.columns[*compared], equals, equals.spotIn(node))) {
    sum.where = ListSum::Where{.column = *compared, .equals = *scalarOf(equals)};
  }
  return node.intact() ? std::optional{std::move(sum)} : std::nullopt;
}

std::optional<ItemStat> readItemStat(const Scope& scope, const Node& node) {
  Context& context = scope.context;
  ItemStat stat{.from = node["from"].as<ItemStat::From>(),
                .pick = node["pick"].as<ItemStat::Pick>(),
                .fallback = node["default"].number()};
  const bool needsNumber = node["pick"] && stat.pick != ItemStat::Pick::Count;
  if (needsNumber && node["stat"].absent()) {
    context.findings().add(problem::kMustHaveKey("stat", "pick: " + shown(node["pick"].json())), node["stat"].spot());
  }
  if (!scope.rules.items) {
    context.report(problem::kNoItems, node.keySpot());
    return std::nullopt;
  }
  const Items& items = *scope.rules.items;
  stat.stat = needsNumber ? resolveTyped(context, {node["stat"], node}, items.stats, "stats", {FieldType::Number})
                          : context.resolve({node["stat"], node}, items.stats, "stats");
  stat.slot = context.resolve({node["slot"], node}, items.slots, "slots");
  stat.category = context.resolve({node["category"], node}, items.categories, "categories");
  stat.tag = context.resolve({node["tag"], node}, items.tags, "tags");
  return node.intact() ? std::optional{stat} : std::nullopt;
}

/// Returns the reference key, such as "field", that reads the declaration with this id.
std::optional<std::string_view> keyThatReads(const Sheet& sheet, std::string_view id) {
  if (sheet.fields.find(id)) return "field";
  if (sheet.derived.find(id)) return "derived";
  if (sheet.abilities.find(id)) return "abilityScore";
  if (sheet.skills.find(id)) return "skillMod";
  if (sheet.saves.find(id)) return "saveMod";
  if (sheet.live.pools.find(id)) return "livePool";
  if (sheet.live.tracks.find(id)) return "liveTrack";
  return std::nullopt;
}

/// Reports a name that is not in the table but that another key would read.
template <class T>
bool isOfOtherSort(const Scope& scope, const Node& name, const Declared<T>& table) {
  if (table.find(name.string())) return false;
  const auto key = keyThatReads(scope.sheet, name.string());
  if (!key || scope.context.isDamaged(&table)) return false;
  scope.context.report(problem::kReadByOtherKey(name.json(), name.key(), *key), name);
  return true;
}

/// Calls `visit(table, sort)` with the declarations that such a reference names.
template <class Visit>
std::optional<Index> withTargets(const Sheet& sheet, RefKind kind, const Visit& visit) {
  switch (kind) {
    case RefKind::Field:
    case RefKind::AbilityModFromField: return visit(sheet.fields, "fields");
    case RefKind::Derived: return visit(sheet.derived, "derived");
    case RefKind::SkillMod: return visit(sheet.skills, "skills");
    case RefKind::SaveMod: return visit(sheet.saves, "saves");
    case RefKind::LivePool: return visit(sheet.live.pools, "pools");
    case RefKind::LiveTrack: return visit(sheet.live.tracks, "tracks");
    default: return visit(sheet.abilities, "abilities");
  }
}

std::optional<Index> resolveTarget(const Scope& scope, RefKind kind, const Node& name) {
  return withTargets(scope.sheet, kind, [&](const auto& table, std::string_view sort) -> std::optional<Index> {
    if (isOfOtherSort(scope, name, table)) return std::nullopt;
    if (kind == RefKind::Field) return scope.field(name, {FieldType::Number});
    if (kind == RefKind::AbilityModFromField) return scope.field(name, {FieldType::Enum});
    return scope.context.resolve(name, table, sort);
  });
}

/// Fills in what the reference's one key names.
bool readTarget(const Scope& scope, const Node& target, ValueRef& ref) {
  if (ref.kind == RefKind::Const) {
    ref.constant = target.number();
    return true;
  }
  if (ref.kind == RefKind::ListSum) {
    if (auto sum = readListSum(scope, target)) ref.listSum = std::make_shared<const ListSum>(*std::move(sum));
    return ref.listSum != nullptr;
  }
  if (ref.kind == RefKind::ItemStat) {
    if (const auto stat = readItemStat(scope, target)) ref.itemStat = std::make_shared<const ItemStat>(*stat);
    return ref.itemStat != nullptr;
  }
  const std::optional<Index> index = resolveTarget(scope, ref.kind, target);
  ref.index = index.value_or(0);
  return index.has_value();
}

bool isSkillFree(Scope& scope, const ValueRef& ref, const Node& node) {
  if (ref.kind == RefKind::SkillMod || ref.kind == RefKind::SaveMod) {
    scope.context.report(problem::kReadsSkill(keyPath(node.json())), node);
    return false;
  }
  const auto& readers = scope.skillReaders;
  if (ref.kind != RefKind::Derived || readers.empty() || readers.front().derived > ref.index) return true;
  for (auto& next = scope.skillReadersReported; next < readers.size() && readers[next].derived <= ref.index; ++next) {
    const Derived& reader = scope.sheet.derived[readers[next].derived];
    const json::Value operand = scope.context.nodeAt(readers[next].operand).json();
    const json::Value declaration = scope.context.root().json()["sheet"]["derived"].at(readers[next].derived);
    scope.context.report(
        problem::kSkillReadTooEarly(reader.id, scope.sheet.derived[ref.index].id, keyPath(node.json())),
        {.value = operand, .owner = declaration});
  }
  return false;
}

bool isLiveFree(const Scope& scope, const ValueRef& ref, const Node& target) {
  if (scope.liveTrace->stepsFrom(ref) >= Trace::kNever) return true;
  if (Diagnostic* const diagnostic =
          scope.context.report(problem::kReadsLiveState(keyPath(target.json().parent())), target)) {
    scope.liveTrace->addChain(scope.context, ref, *diagnostic);
  }
  return false;
}

bool suitsSite(Scope& scope, const ValueRef& ref, const Node& node, const Node& target, const Site& site) {
  if (ref.kind == RefKind::Derived && site.withinDerived && ref.index >= *site.withinDerived) {
    if (scope.context.trusts(scope.sheet.derived[ref.index])) {
      scope.context.report(problem::kForwardReference(target.json()), target);
    }
    return false;
  }
  if (site.skillFree && !isSkillFree(scope, ref, node)) return false;
  if (site.liveFree && !isLiveFree(scope, ref, target)) return false;
  return ref.kind != RefKind::LiveTrack || ref.read != TrackRead::Penalty ||
         scope.requireWounds(true, ref.index, node["read"].spot());
}

/// Only a pool or a track is worth a warning. A hidden field or derived value keeps its number, which is how authors
/// tidy away the steps of a sum, and a hidden list has no rows to count.
void warnIfHidden(Scope& scope, const ValueRef& ref, const Node& target) {
  const auto warnOnce = [&](const auto& read) {
    if (!read.hideWhen || !scope.hiddenAndRead.insert(&read).second) return;
    scope.context.report(problem::kReadsHiddenAsZero(quoted(read.id)), target);
  };
  if (ref.kind == RefKind::LivePool) warnOnce(scope.sheet.live.pools[ref.index]);
  if (ref.kind == RefKind::LiveTrack) warnOnce(scope.sheet.live.tracks[ref.index]);
}

}  // namespace

ValueRef readRef(Scope& scope, const Node& node, const Site& site) {
  for (const Node target : node) {
    if (!target || target.key() == "read") continue;
    ValueRef ref{.kind = target.keyAs<RefKind>(), .where = target.span()};
    if (node.size() > 1 && node["read"]) {
      ref.read = node["read"].as<TrackRead>();
      if (ref.kind != RefKind::LiveTrack) {
        scope.context.findings().add(problem::kNeedsKey("read", "liveTrack"), node["read"].keySpot());
      }
    }
    const bool found = readTarget(scope, target, ref);
    scope.context.narrowOffers(target, [&](std::string_view id) {
      const auto index = withTargets(scope.sheet, ref.kind, [&](const auto& table, auto) { return table.find(id); });
      ref.index = index.value_or(0);
      return index && suitsSite(scope, ref, node, target, site);
    });
    if (!found || !suitsSite(scope, ref, node, target, site)) break;
    if (!site.canBeHidden) warnIfHidden(scope, ref, target);
    return ref;
  }
  return {.constant = node.number(), .where = node.span()};
}

std::optional<ValueRef> readOptionalRef(Scope& scope, const Node& node, const Site& site) {
  return node.written() ? std::optional{readRef(scope, node, site)} : std::nullopt;
}

StepTable readStepTable(Context& context, const Node& table) {
  StepTable steps;
  steps.reserve(table.size());
  for (const Node pair : table) {
    const Node threshold = pair.at(0);
    if (!threshold) continue;
    if (!steps.empty() && threshold.number() <= steps.back().threshold) {
      context.report(problem::kNotRising(threshold.json(), steps.back().threshold), threshold);
    }
    steps.push_back({.threshold = threshold.number(), .value = pair.at(1).number()});
  }
  return steps;
}

}  // namespace bombowa::ruleset
