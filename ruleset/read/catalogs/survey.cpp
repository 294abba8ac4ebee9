#include "read/catalogs/parts.h"

namespace bombowa::ruleset {
namespace {

constexpr int kCreaturesMinor = 27;
constexpr int kItemsMinor = 49;

}  // namespace

void surveyCatalogs(Findings& findings, const Node& catalogs) {
  for (const Node catalog : catalogs) {
    const Node holds = catalog["holds"];
    if (holds.is("creatures")) findings.needs(kCreaturesMinor, holds.json(), ": creatures");
    if (holds.is("items")) findings.needs(kItemsMinor, holds.json(), ": items");
  }
}

bool hasRowCatalog(json::Value catalogs) {
  return std::ranges::any_of(
      catalogs, [](json::Value catalog) { return !catalog["holds"] || catalog["holds"].string() == "rows"; });
}

}  // namespace bombowa::ruleset
