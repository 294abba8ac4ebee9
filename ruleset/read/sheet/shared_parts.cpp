#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/sheet/messages.h"
#include "read/sheet/parts.h"
#include "text/utf8.h"

namespace bombowa::ruleset {
namespace {

void checkComparison(Context& context, const Field& field, const Node& value, bool mustBeReachable) {
  if (!requireComparable(context, field, value, value.spot())) return;
  if (field.type == FieldType::Enum) context.resolveValue(value, field, field.values);
  if (!mustBeReachable) return;
  if (field.type == FieldType::Number) {
    context.requireAtLeast(value, field.min, field.id + ".min");
    context.requireAtMost(value, field.max, field.id + ".max");
  }
  const std::size_t length = text::utf16Length(value.string());
  if (hasType(field, {FieldType::Text, FieldType::LongText}) && std::cmp_greater(length, field.maxLength)) {
    context.report(problem::kLongerThanField(length, field.id, field.maxLength), value);
  }
}

void declarePool(Scope& scope, Pool& pool, const Node& node) {
  pool.startsEmpty = node["start"].is("empty");
  pool.group = node["group"].string();
  if (!node["group"].intact()) scope.context.leaveOpen(&scope.poolGroups);
  if (pool.group.empty() || scope.poolGroups.find(pool.group)) return;
  scope.poolGroups.add({.id = pool.group, .where = node["group"].span()});
}

void readPool(Scope& scope, Pool& pool, const Node& node) {
  Context& context = scope.context;
  scope.group(node["group"]);
  pool.allowTemp = node["allowTemp"].boolean();
  pool.unit = node["unit"].string();
  pool.units = node["units"].string();
  if (const Node fixed = node["max"]["const"]; fixed && fixed.number() < 1) {
    context.report(problem::kPoolNeverHeld(fixed.json()), fixed);
  }

  const Site site{.liveFree = true, .canBeHidden = isHideable(node)};
  pool.startFrom = readOptionalRef(scope, node["startFrom"], site);
  pool.level = readOptionalRef(scope, node["level"], site);
  for (const Node group : node["pays"]) {
    if (!scope.group(group)) continue;
    if (group.string() == pool.group) context.report(problem::kSelfReference("pays", group.json()), group);
    pool.pays.emplace_back(group.string());
  }
  context.reportRepeats(problem::kRepeatedHarmlessly, node["pays"]);
}

}  // namespace

std::optional<HideWhen> readHideWhen(const Scope& scope, const Node& node) {
  if (!node) return std::nullopt;
  const bool onDerived = node["derived"].written();
  const auto subject =
      onDerived ? scope.context.resolve(node["derived"], scope.sheet.derived, "derived") : scope.field(node["field"]);
  if (!subject) return std::nullopt;

  HideWhen hide{.subject = *subject, .onDerived = onDerived, .negated = node["notEquals"].written()};
  const auto compareWith = [&](const Node& value, bool mustBeReachable) {
    if (!value) return;
    if (!onDerived) checkComparison(scope.context, scope.sheet.fields[*subject], value, mustBeReachable);
    hide.values.push_back(*scalarOf(value));
  };
  compareWith(node["equals"], false);
  compareWith(node["notEquals"], true);
  for (const Node value : node["in"]) compareWith(value, true);
  scope.context.reportRepeats(problem::kRepeatedHarmlessly, node["in"]);
  return hide;
}

void declareSharedParts(Scope& scope, Sheet& sheet, const SharedParts& parts) {
  Context& context = scope.context;
  context.declare(sheet.fields, parts.fields);
  context.declare(sheet.lists, parts.lists);
  context.declare(sheet.live.pools, parts.pools);
  if (!parts.pools && !parts.pools.absent()) context.leaveOpen(&scope.poolGroups);

  const auto readType = [&](TypedValue& value, const Node& node) { readTypedValue(context, value, node); };
  forEachDeclared(sheet.fields, parts.fields, readType);
  forEachDeclared(sheet.fields, parts.fields,
                  [&](Field& field, const Node& node) { field.hideWhen = readHideWhen(scope, node["hideWhen"]); });
  forEachDeclared(sheet.live.pools, parts.pools, [&](Pool& pool, const Node& node) {
    declarePool(scope, pool, node);
    pool.hideWhen = readHideWhen(scope, node["hideWhen"]);
  });
  context.leniently(scope.lenient, [&] {
    forEachDeclared(sheet.lists, parts.lists, [&](List& list, const Node& node) {
      context.declare(list.columns, node["columns"]);
      forEachDeclared(list.columns, node["columns"], readType);
      list.hideWhen = readHideWhen(scope, node["hideWhen"]);
    });
  });
}

void readSharedParts(Scope& scope, Sheet& sheet, const SharedParts& parts) {
  scope.context.leniently(scope.lenient, [&] {
    forEachDeclared(sheet.fields, parts.fields, [&](Field& field, const Node& node) {
      field.pick = readOptionalRef(scope, node["pick"], {.liveFree = true, .canBeHidden = isHideable(node)});
    });
    forEachDeclared(sheet.lists, parts.lists, [&](List& list, const Node& node) { readList(scope, list, node); });
    forEachDeclared(sheet.live.pools, parts.pools, [&](Pool& pool, const Node& node) { readPool(scope, pool, node); });
  });
}

}  // namespace bombowa::ruleset
