#include "catalogs/browsing.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_set>

#include "catalogs/picking.h"
#include "catalogs/scaling.h"
#include "sheet/entry_rows.h"
#include "sheet/indexed_build.h"
#include "sheet/who.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace bombowa::engine {
namespace {

using ruleset::CatalogEntry;

/// Returns whether the entry matches every search word. `words` is normalised as character names are, with single
/// spaces between words.
bool mentionsEach(const CatalogEntry& entry, std::string_view words) {
  if (words.empty()) return true;
  const std::string about =
      searchForm(text::concat({entry.label, " ", entry.summary, " ", text::join(entry.aliases, " ")}));
  return std::ranges::all_of(std::views::split(words, ' '),
                             [&](const auto& word) { return about.contains(std::string_view(word)); });
}

bool passes(const CatalogEntry& entry, const EntryQuery& query) {
  const auto matches = [&](const auto& wanted) { return entry.filters[wanted.first].matches(wanted.second); };
  return !entry.hidden && !entry.isVariant && std::ranges::all_of(query.filters, matches) &&
         (!query.list || std::ranges::contains(entry.rows, *query.list, &ruleset::CatalogRow::list));
}

std::optional<Scalar> scaledOn(const Sheet& sheet, const ruleset::CatalogRow& row, const ruleset::ScaledCell& cell) {
  return scaledValue(cell, sheet.rules().lists[row.list].columns[cell.column], sheet.readWithoutLive(cell.from));
}

bool isOutdated(const Sheet& sheet, const ruleset::CatalogRow& source, const Row& row) {
  const auto isStale = [&](const ruleset::ScaledCell& cell) {
    const std::optional<Scalar> wanted = scaledOn(sheet, source, cell);
    const Scalar* const stored = lookUp(row, sheet.rules().lists[source.list].columns[cell.column].id);
    return wanted && (stored == nullptr || *stored != *wanted);
  };
  return refreshedRow(sheet.rules(), source, row) != row || std::ranges::any_of(source.scaled, isStale);
}

}  // namespace

std::vector<const CatalogEntry*> offeredEntries(const ruleset::Catalog& catalog, const EntryQuery& query) {
  const std::string words = searchForm(query.search);
  std::vector<const CatalogEntry*> offered;
  for (const CatalogEntry& entry : catalog.entries) {
    if (passes(entry, query) && mentionsEach(entry, words)) offered.push_back(&entry);
  }
  return offered;
}

std::vector<Scalar> filterChoices(const ruleset::Catalog& catalog, Index filter) {
  std::vector<Scalar> choices;
  std::set<double> numbers;
  std::unordered_set<std::string_view> words;
  for (const CatalogEntry* const entry : offeredEntries(catalog)) {
    const ruleset::FilterValue& value = entry->filters[filter];
    if (value.number) numbers.insert(*value.number);
    for (const std::string& word : value.words) {
      if (words.insert(word).second) choices.emplace_back(word);
    }
  }
  choices.insert(choices.end(), numbers.begin(), numbers.end());
  return choices;
}

std::optional<Scalar> filterStart(const Sheet& sheet, const ruleset::CatalogFilter& filter,
                                  const std::vector<Scalar>& choices) {
  if (!filter.startFrom) return std::nullopt;
  const Scalar& value = sheet.field(*filter.startFrom);
  if (std::ranges::contains(choices, value)) return value;
  // A text field may be typed in any case, and a catalog may use an enum's labels instead of its values.
  const auto& values = sheet.rules().fields[*filter.startFrom].values;
  const std::optional<Index> chosen = findChoice(values, textIn(&value));
  const auto found = std::ranges::find_if(choices, [&](const Scalar& choice) {
    const std::string_view word = textIn(&choice);
    return !word.empty() &&
           (text::sameName(word, textIn(&value)) || (chosen && text::sameName(word, values[*chosen].label)));
  });
  return found == choices.end() ? std::nullopt : std::optional{*found};
}

PickedMarks pickedMarks(const Sheet& sheet) {
  PickedMarks marks;
  for (const auto& [id, rows] : sheet.build().lists) {
    const std::optional<Index> list = sheet.rules().lists.find(id);
    for (const Row& row : rows) {
      if (!list || markOf(row).empty()) continue;
      marks.all.emplace(markOf(row));
      const ruleset::CatalogRow* const source = sourceOf(sheet.rules(), *list, row);
      if (source != nullptr && isOutdated(sheet, *source, row)) marks.outdated.emplace(markOf(row));
    }
  }
  return marks;
}

std::vector<ruleset::Cell> cellsOn(const Sheet& sheet, const ruleset::CatalogRow& row) {
  std::vector<ruleset::Cell> cells = row.cells;
  for (const ruleset::ScaledCell& scaled : row.scaled) {
    const auto cell = std::ranges::find(cells, scaled.column, &ruleset::Cell::column);
    if (auto value = scaledOn(sheet, row, scaled); value && cell != cells.end()) cell->value = std::move(*value);
  }
  return cells;
}

std::string searchForm(std::string_view text) {
  // Unicode does not take these letters apart.
  constexpr std::u32string_view kMarked = U"łđðøħıßæœþ";
  constexpr auto kPlain = std::to_array<std::string_view>({"l", "d", "d", "o", "h", "i", "ss", "ae", "oe", "th"});
  std::string key = characterKey(text);
  if (text::isAscii(key)) return key;
  std::string plain;
  for (const char32_t letter : text::codePoints(key)) {
    if (const std::size_t at = kMarked.find(letter); at != std::u32string_view::npos) {
      plain += kPlain.at(at);
    } else {
      text::appendCodePoint(plain, letter);
    }
  }
  return plain;
}

}  // namespace bombowa::engine
