#include "read/catalogs/ownership.h"

#include <algorithm>

#include "text/nearest.h"

namespace bombowa::ruleset {
namespace {

std::string_view catalogKeyOf(json::Value step) { return step["kind"].string() == "rows" ? "from" : "catalog"; }

bool builderNames(json::Value builder, std::string_view catalog) {
  const auto namedBy = [](json::Value step) { return step[catalogKeyOf(step)].string(); };
  return !catalog.empty() && std::ranges::contains(builder["steps"], catalog, namedBy);
}

bool hasElement(json::Value list, std::string_view id) {
  return std::ranges::contains(list, id, [](json::Value element) { return element["id"].string(); });
}

std::string_view firstFeedOf(json::Value catalog) { return catalog["feeds"].at(0).string(); }

}  // namespace

CatalogOwnership::CatalogOwnership(const Node& root) : root_(root.json()) {
  const Node steps = root["party"]["builder"]["steps"];
  namesInDoubt_ = !steps.absent() && !steps.accepted();
  for (const Node step : steps) {
    const std::string_view key = catalogKeyOf(step.json());
    const std::string_view name = step.json()[key].string();
    if (isInDoubt(step[key]) || isInDoubt(step["kind"])) namesInDoubt_ = true;
    if (wrongName_.empty() && !hasElement(root_["catalogs"], name)) wrongName_ = name;
  }
}

bool CatalogOwnership::couldBePartys(json::Value catalog) const {
  const bool holdsRows = !catalog["holds"] || catalog["holds"].string() == "rows";
  return holdsRows && !builderNames(root_["sheet"]["builder"], catalog["id"].string()) &&
         !hasElement(root_["sheet"]["lists"], firstFeedOf(catalog));
}

bool CatalogOwnership::seemsMeantByParty(json::Value catalog) const {
  if (wrongName_.empty()) return false;
  const std::string_view id = catalog["id"].string();
  // If some catalog lacks its id, the unknown name is taken to mean that catalog and no other.
  if (hasElement(root_["catalogs"], "")) return id.empty() && couldBePartys(catalog);
  return text::nearest(wrongName_, std::array{id}) || hasElement(root_["party"]["lists"], firstFeedOf(catalog));
}

bool CatalogOwnership::serves(json::Value catalog, SheetOwner owner) const {
  const std::string_view id = catalog["id"].string();
  const bool servesParty = builderNames(root_["party"]["builder"], id) || seemsMeantByParty(catalog);
  if (owner == SheetOwner::Party) return servesParty;
  return builderNames(root_["sheet"]["builder"], id) || (!servesParty && !(namesInDoubt_ && couldBePartys(catalog)));
}

}  // namespace bombowa::ruleset
