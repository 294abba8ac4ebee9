#include <array>

#include "read/catalogs/messages.h"
#include "read/catalogs/parts.h"

namespace bombowa::ruleset {
namespace {

std::optional<EntryHiding> readHiding(const Scope& scope, const Node& rule) {
  constexpr std::array<std::string_view, 4> kTests{"above", "below", "equals", "notIn"};
  Context& context = scope.context;
  const std::optional<Index> index = context.resolve(rule["id"], scope.sheet.catalogs, "catalogs");
  if (!index) return std::nullopt;
  const bool ofParty = !scope.sheet.catalogs[*index].serves;
  if (ofParty && (!scope.rules.party || scope.rules.party->sheet.catalogs.empty())) return std::nullopt;
  const Catalog& catalog = (ofParty ? scope.rules.party->sheet : scope.sheet).catalogs[*index];
  if (!catalog.serves) return std::nullopt;

  const Node hide = rule["hide"];
  const std::optional<Index> filter = context.resolve(hide["filter"], catalog.filters, "filters");
  const auto test = std::ranges::find_if(kTests, [&](std::string_view key) { return hide[key].written(); });
  if (!filter || !context.trusts(catalog.filters[*filter]) || test == kTests.end() || !hide[*test]) return std::nullopt;
  const Node compared = hide[*test];
  const CatalogFilter::Type type = catalog.filters[*filter].type;
  if (compared.json().isNumber() != (type == CatalogFilter::Type::Number)) {
    context.report(problem::kWrongFilterType(*test, hide["filter"].json(), nameOf(type)), compared.spotIn(hide));
  }
  return EntryHiding{
      .catalog = *index,
      .filter = *filter,
      .test = static_cast<EntryHiding::Test>(test - kTests.begin()),
      .number = compared.number(),
      .words = compared.json().isString() ? std::vector{std::string(compared.string())} : stringsOf(compared)};
}

}  // namespace

std::vector<EntryHiding> readHidings(const Scope& scope, const Node& rules) {
  std::vector<EntryHiding> hidings;
  for (const Node rule : rules) {
    if (auto hiding = readHiding(scope, rule)) hidings.push_back(std::move(*hiding));
  }
  return hidings;
}

}  // namespace bombowa::ruleset
