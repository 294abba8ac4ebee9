#include "read/catalogs/parts.h"

namespace bombowa::ruleset {
namespace {

constexpr int kCreaturesMinor = 27;
constexpr int kItemsMinor = 49;

bool hasOpaqueContent(const Node& member) {
  if (member.key() == "creature" || member.key() == "mechanics") return true;
  if (member.key() != "item") return false;
  for (const Node inner : member) {
    // Keys that the format does not describe are unchecked. For `binds`, only its presence is used.
    if (!inner.written()) return true;
    if (inner.key() == "binds" && (!inner.json().isObject() || inner.size() > 0)) return true;
  }
  return false;
}

void listOpaqueParts(Findings& findings, const Node& entries) {
  if (!entries) return;
  const std::string pointer = entries.json().pointer();
  Index index = 0;
  for (const Node entry : entries) {
    for (const Node member : entry) {
      if (!member || !hasOpaqueContent(member)) continue;
      findings.leaveUnchecked(Place{.pointer = text::concat({pointer, "/", std::to_string(index), "/", member.key()}),
                                    .span = member.json().keySpan()});
    }
    ++index;
  }
}

}  // namespace

void surveyCatalogs(Findings& findings, const Node& catalogs) {
  for (const Node catalog : catalogs) {
    const Node holds = catalog["holds"];
    if (holds.is("creatures")) findings.needs(kCreaturesMinor, holds.json(), ": creatures");
    if (holds.is("items")) findings.needs(kItemsMinor, holds.json(), ": items");
    listOpaqueParts(findings, catalog["entries"]);
  }
}

bool hasRowCatalog(json::Value catalogs) {
  return std::ranges::any_of(
      catalogs, [](json::Value catalog) { return !catalog["holds"] || catalog["holds"].string() == "rows"; });
}

}  // namespace bombowa::ruleset
