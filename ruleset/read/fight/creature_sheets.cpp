#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "read/catalogs/cells.h"
#include "read/fight/parts.h"

// A creature's `sheet` is a stored build. Unlike a character's, it must fit the ruleset exactly.
namespace bombowa::ruleset::fight {
namespace {

constexpr std::array<std::string_view, 2> kOriginKeys{"_catalog", "_standsFor"};

void requireWholeWithin(Context& context, const Node& number, double min, double max) {
  if (!number) return;
  if (number.number() < min || number.number() > max) {
    context.report(problem::kOutOfRange(number.json(), min, max), number);
  } else if (number.number() != std::trunc(number.number())) {
    context.report(problem::kNotWhole(number.json()), number);
  }
}

void checkTraining(const Terms& terms, const Node& map, const Declared<Skill>& table,
                   const std::vector<Index>& offered) {
  const std::string_view offeredBy = map.key() == "skills" ? "skillTiers" : "saveTiers";
  for (const Node entry : map) {
    terms.context.resolve(Name::keyOf(entry), table, map.key());
    const std::optional<Index> tier = terms.context.resolve(entry, terms.sheet.tiers, "proficiencyTiers");
    if (tier && !std::ranges::contains(offered, *tier) && terms.context.root()["sheet"][offeredBy].intact()) {
      terms.context.report(problem::kTierNotOffered(entry.json(), offeredBy), entry);
    }
  }
}

void checkBonuses(const Terms& terms, const Node& map) {
  Context& context = terms.context;
  const Sheet& sheet = terms.sheet;
  if (context.isDamaged(&sheet.skills) || context.isDamaged(&sheet.saves)) return;
  Names rolls;
  for (const Declaration& skill : sheet.skills) rolls.add(skill);
  for (const Declaration& save : sheet.saves) rolls.add(save);
  const bool hasRange = context.root()["sheet"]["bonusRange"].intact();
  for (const Node bonus : map) {
    context.resolve(Name::keyOf(bonus), rolls, "skills | saves");
    if (hasRange) requireWholeWithin(context, bonus, sheet.bonusMin, sheet.bonusMax);
  }
}

void checkRowOrigin(const Terms& terms, Index list, const Node& path) {
  Context& context = terms.context;
  if (!path) return;
  const auto [catalogName, entryName] = halvesOf(path);
  if (!path.string().contains('/') || catalogName.text.empty() || entryName.text.empty()) {
    context.report(problem::kBadEntryPath(path.json()), path);
    return;
  }
  const std::optional<Index> index = context.resolve(catalogName, terms.sheet.catalogs, "catalogs");
  if (!index) return;
  const Catalog& catalog = terms.sheet.catalogs[*index];
  if (!std::ranges::contains(catalog.feeds, list) && context.root()["catalogs"].at(*index)["feeds"].intact()) {
    context.report(problem::kListNotFed(catalog.id, terms.sheet.lists[list].id), path);
  } else if (catalog.complete && catalog.serves) {
    context.resolve(entryName, catalog.entries, "entries");
  }
}

void checkStoredRow(const Terms& terms, Index index, const Node& row) {
  Context& context = terms.context;
  const List& list = terms.sheet.lists[index];
  bool allKnown = static_cast<bool>(row);
  for (const Node cell : row) {
    if (std::ranges::contains(kOriginKeys, cell.key())) {
      checkRowOrigin(terms, index, cell);
    } else if (cell.key().starts_with('_')) {
      Diagnostic* const diagnostic =
          context.report(problem::kUnknownKey(quoted(cell.key()), listed(kOriginKeys)), cell.keySpot());
      if (diagnostic != nullptr) diagnostic->nearest = context.findings().suggest(cell.key(), kOriginKeys);
    } else if (const auto column = context.resolve(Name::keyOf(cell), list.columns, "columns")) {
      requireFits(context, list.columns[*column], cell, cell.spot());
    } else {
      allKnown = false;
    }
  }
  for (const Column& column : list.columns | std::views::take(kMostColumnsAskedFor)) {
    if (!allKnown || !column.required || column.id.empty() || !context.trusts(column) || !row[column.id].absent())
      continue;
    context.report(problem::kMissingCell(column.id),
                   {.value = row.json(), .missingKey = column.id, .owner = row.json()});
  }
}

}  // namespace

void checkCreatureSheet(const Terms& terms, const Node& node) {
  Context& context = terms.context;
  const Sheet& sheet = terms.sheet;
  const Node declared = context.root()["sheet"];
  for (const Node score : node["abilities"]) {
    const std::optional<Index> index = context.resolve(Name::keyOf(score), sheet.abilities, "abilities");
    if (!index || !declared["abilities"].intact()) continue;
    requireWholeWithin(context, score, sheet.abilities[*index].min, sheet.abilities[*index].max);
  }
  checkTraining(terms, node["skills"], sheet.skills, sheet.skillTiers);
  checkTraining(terms, node["saves"], sheet.saves, sheet.saveTiers);
  if (node["bonuses"]) checkBonuses(terms, node["bonuses"]);
  readCells(context, sheet.fields, "fields", node["fields"]);
  for (const Node rows : node["lists"]) {
    const std::optional<Index> index = terms.scope.list(Name::keyOf(rows));
    if (!index) continue;
    const int most = sheet.lists[*index].maxItems;
    if (std::cmp_greater(rows.size(), most) && declared["lists"].intact()) {
      context.report(problem::kTooMany(rows.size(), most), rows);
    }
    for (const Node row : rows) checkStoredRow(terms, *index, row);
  }
}

}  // namespace bombowa::ruleset::fight
