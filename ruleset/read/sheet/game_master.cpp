#include "read/sheet/messages.h"
#include "read/sheet/parts.h"

// What the Game Master may change on a sheet, and what it is shown of it.
namespace bombowa::ruleset {
namespace {

constexpr int kEnumNameColumnMinor = 37;

SummaryList readSummaryList(const Scope& scope, Index index, const Node& node) {
  Context& context = scope.context;
  const List& list = scope.sheet.lists[index];
  SummaryList summary{
      .list = index,
      .nameColumn = resolveColumn(context, node["nameColumn"], list, {FieldType::Text, FieldType::Enum}),
      .columns = context.resolveEach(node["columns"], list.columns, "columns"),
      .groupBy = resolveColumn(context, node["groupBy"], list),
      .onlyWhen = resolveColumn(context, node["onlyWhen"], list, {FieldType::Boolean}),
  };
  if (summary.nameColumn && list.columns[*summary.nameColumn].type == FieldType::Enum) {
    context.findings().needs(kEnumNameColumnMinor, node["nameColumn"].json(), ": enum");
  }
  return summary;
}

}  // namespace

Advancement readAdvancement(const Scope& scope, const Node& node) {
  Advancement advancement{.abilities = node["abilities"].boolean(),
                          .skills = node["skills"].boolean(),
                          .saves = node["saves"].boolean(),
                          .text = std::string(node["text"].string())};
  for (const Node name : node["fields"]) {
    const auto field = scope.field(name, {FieldType::Number, FieldType::Text, FieldType::LongText});
    if (field) advancement.fields.push_back(*field);
  }
  return advancement;
}

Summary readSummary(const Scope& scope, const Node& node, bool ofParty) {
  Context& context = scope.context;
  Summary summary{.fields = context.resolveEach(node["fields"], scope.sheet.fields, "fields")};
  if (!ofParty) {
    summary.derived = context.resolveEach(node["derived"], scope.sheet.derived, "derived");
  } else if (node["derived"].size() > 0) {
    context.report(problem::kNotOnParty("derived"), node["derived"].spotIn(node));
  }
  for (const Node entry : node["lists"]) {
    const auto list = scope.list(ofParty ? Name(entry["list"], entry) : Name(entry["list"]));
    if (list) context.leniently(ofParty, [&] { summary.lists.push_back(readSummaryList(scope, *list, entry)); });
  }
  return summary;
}

}  // namespace bombowa::ruleset
