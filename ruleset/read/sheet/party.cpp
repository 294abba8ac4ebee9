#include <numeric>

#include "read/catalogs/parts.h"
#include "read/messages.h"
#include "read/resolution/parts.h"
#include "read/sheet/messages.h"
#include "read/sheet/parts.h"

namespace bombowa::ruleset {
namespace {

ValueRef readPoolMax(Scope& scope, const Node& pool) {
  const Node max = pool["max"];
  const Node field = max["field"];
  if (max.intact() && max["const"].absent() && field.absent()) scope.context.report(problem::kPartyPoolMax, max);
  if (!max["const"] && !scope.field({field, max}, {FieldType::Number})) return {};
  return readRef(scope, max, {.canBeHidden = isHideable(pool)});
}

void warnOfCatalogs(Context& context, const Party& party, const Node& root) {
  const Node lists = root["party"]["lists"];
  if (!lists || !lists.intact() || !root["party"]["builder"].absent()) return;
  for (const Node catalog : root["catalogs"]) {
    for (const Node fed : catalog["feeds"]) {
      if (!fed || party.sheet.lists.find(fed.string())) continue;
      context.report(problem::kPartyListsWithoutBuilder(catalog["id"].string()), lists.keySpot());
      return;
    }
  }
}

}  // namespace

bool isCheckedAsSheet(const Node& party) {
  constexpr std::uint32_t kMostSummaryFields = 24;
  return (party["lists"].written() || party["builder"].written()) &&
         (party["summary"].written() || party["fields"].size() <= kMostSummaryFields);
}

void readParty(const Scope& members, Party& party, const Node& root) {
  Context& context = members.context;
  const Node node = root["party"];
  Sheet& sheet = party.sheet;
  Scope scope{.context = context, .rules = members.rules, .sheet = sheet, .lenient = !isCheckedAsSheet(node)};
  const SharedParts parts{.fields = node["fields"], .lists = node["lists"], .pools = node["pools"]};
  party.label = node["label"].string();
  party.text = node["text"].string();
  sheet.version = members.sheet.version;

  declareSharedParts(scope, sheet, parts);
  if (parts.fields.intact() && parts.pools.intact() && sheet.fields.empty() && sheet.live.pools.empty()) {
    context.report(problem::kEmptyParty, node.keySpot());
    context.leaveOpen(&sheet.fields);
  }
  requireDistinctIds(context, sheet.live.pools, sheet.fields, "party.fields");
  requireDistinctIds(context, sheet.lists, sheet.fields, "party.fields");
  requireDistinctIds(context, sheet.lists, sheet.live.pools, "party.pools");

  scope.liveTrace.emplace(sheet, Trace::Goal::LiveState);
  readSharedParts(scope, sheet, parts);
  forEachDeclared(sheet.live.pools, parts.pools,
                  [&](Pool& pool, const Node& element) { pool.max = readPoolMax(scope, element); });
  for (const Node field : parts.fields) context.refuseKey(problem::kNotOnParty, field["section"]);
  context.leniently(scope.lenient, [&] {
    for (const Node list : parts.lists) context.refuseKey(problem::kNotOnParty, list["section"]);
    checkListsSuitDice(scope, parts.lists, root["resolution"]);
    if (node["builder"].written()) readCatalogs(scope, sheet, root, SheetOwner::Party);
  });

  if (node["advancement"]) sheet.advancement = readAdvancement(scope, node["advancement"]);
  context.reportRepeats(problem::kRepeated, node["advancement"]["fields"], {}, true);
  sheet.summary = readSummary(scope, node["summary"], true);
  if (node["summary"].absent()) {
    sheet.summary.fields.resize(sheet.fields.size());
    std::iota(sheet.summary.fields.begin(), sheet.summary.fields.end(), 0);
  }
  for (const Node entry : node["fromMembers"]) {
    party.fromMembers.push_back({.field = scope.field(entry["field"], {FieldType::Number}).value_or(0),
                                 .sum = members.field(entry["sum"], {FieldType::Number})});
  }
  warnOfCatalogs(context, party, root);
}

}  // namespace bombowa::ruleset
