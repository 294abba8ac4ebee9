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

/// The vocabulary under the top-level `items`.
void readItems(Context& context, Items& items, const Node& node);
/// Lists what is opaque in the entries, and notes the versions that no key shows.
void surveyCatalogs(Findings& findings, const Node& catalogs);
[[nodiscard]] bool hasRowCatalog(json::Value catalogs);
/// Declares every catalog on the sheet in `scope`, and reads those that serve it.
void readCatalogs(Scope& scope, Sheet& sheet, const Node& root, SheetOwner owner);
/// A layer's `catalogs`, once both sheets have theirs.
[[nodiscard]] std::vector<EntryHiding> readHidings(const Scope& scope, const Node& rules);

/// What the rules about one catalog's entries share.
struct CatalogScope {
  Scope& scope;
  const Trace& listTrace;
  const Catalog& catalog;
  Node node;
  /// The header's `holds` is in doubt, or is to blame for what the entries hold.
  bool holdsIsWrong = false;
};

/// An entry is often for only some characters, so it may well read what is hidden from the others.
inline constexpr Site kCatalogSite{.liveFree = true, .canBeHidden = true};

/// As the file writes it.
[[nodiscard]] constexpr std::string_view nameOf(CatalogFilter::Type type) {
  return std::array<std::string_view, 3>{"number", "text", "tags"}.at(static_cast<std::size_t>(type));
}

void readEntry(const CatalogScope& within, CatalogEntry& entry, const Node& node);
/// The rules between entries: variants, and the defaults of groups.
void checkEntryLinks(Context& context, const Catalog& catalog, const Node& entries);
[[nodiscard]] std::vector<CatalogRow> readEntryRows(const CatalogScope& within, const Node& rows);
[[nodiscard]] Item readItem(Context& context, const Items& items, const Node& node);

}  // namespace bombowa::ruleset
