#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "read/catalogs.h"
#include "read/refs.h"

// The steps by which catalogs and items are read.
namespace bombowa::ruleset {

enum class SheetOwner : std::uint8_t { Character, Party };

/// Reads the categories, tags, slots and stats under the top-level `items`.
void readItems(Context& context, Items& items, const Node& node);
/// Notes the Capability API versions that no single key implies.
void surveyCatalogs(Findings& findings, const Node& catalogs);
[[nodiscard]] bool hasRowCatalog(json::Value catalogs);
/// Declares every catalog on the sheet in `scope`, and reads those that belong to that sheet.
void readCatalogs(Scope& scope, Sheet& sheet, const Node& root, SheetOwner owner);
/// Reads a layer's `catalogs`. The catalogs of both sheets must be read first.
[[nodiscard]] std::vector<EntryHiding> readHidings(const Scope& scope, const Node& rules);

/// What the rules about one catalog's entries share.
struct CatalogScope {
  Scope& scope;
  const Trace& listTrace;
  const Catalog& catalog;
  Node node;
  /// True if the header's `holds` is faulty, or was reported for not matching the entries.
  bool holdsIsWrong = false;
};

/// An entry is often meant for only some characters, so it may read values that are hidden from the others.
inline constexpr Site kCatalogSite{.liveFree = true, .canBeHidden = true};

/// Returns the filter type's name as the file writes it.
[[nodiscard]] constexpr std::string_view nameOf(CatalogFilter::Type type) {
  return std::array<std::string_view, 3>{"number", "text", "tags"}.at(static_cast<std::size_t>(type));
}

void readEntry(const CatalogScope& within, CatalogEntry& entry, const Node& node);
/// The rules between entries: variants, and the defaults of groups.
void checkEntryLinks(Context& context, const Catalog& catalog, const Node& entries);
[[nodiscard]] std::vector<CatalogRow> readEntryRows(const CatalogScope& within, const Node& rows);
[[nodiscard]] Item readItem(Context& context, const Items& items, const Node& node);

}  // namespace bombowa::ruleset
