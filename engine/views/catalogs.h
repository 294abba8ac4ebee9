#pragma once

#include <variant>

#include "catalogs/browsing.h"
#include "views/sheet.h"

namespace bombowa::view {

struct CatalogFilterView {
  Spread<Named> named;
  ruleset::CatalogFilter::Type type{};
  /// Each value that an entry on offer has for it.
  std::vector<std::variant<double, std::string>> values;
  /// The value that its `startFrom` field names on this sheet.
  std::optional<std::variant<double, std::string>> start;
};

struct CatalogView {
  Spread<Named> named;
  ruleset::Catalog::Holds holds{};
  /// False when it borrows entries or keeps them in a file of their own. Those are not on offer here.
  bool complete = false;
  /// List ids.
  std::vector<std::string> feeds;
  std::vector<CatalogFilterView> filters;
};

/// A column or a stat, with its value. `text` is the value for reading.
struct EntryCell {
  Spread<Named> named;
  Scalar value;
  std::string text;
};

struct ItemView {
  struct SlotUse {
    Spread<Named> named;
    double count = 0;
  };
  Named category;
  std::vector<Named> tags;
  std::vector<EntryCell> stats;
  /// What one of it takes while equipped.
  std::vector<SlotUse> slots;
  bool binds = false;
};

struct EntryView {
  struct Row {
    struct Cell {
      Spread<EntryCell> cell;
      bool scaled = false;
    };
    Named list;
    std::vector<Cell> cells;
  };
  /// `catalog/entry`
  std::string ref;
  std::string label, summary;
  /// What picking it adds, with scaled cells as they would be on this sheet.
  std::vector<Row> rows;
  std::optional<ItemView> item;
  /// A row of it is on the sheet, or the item is in the bag.
  bool held = false;
  /// A row of it on the sheet has other texts or scaled cells than the catalog now gives.
  bool outdated = false;
  /// Why `pick` would refuse it. `null` for an item.
  std::optional<Cause> refusal;
};

struct EntryPage {
  /// How many there are without the limit.
  std::size_t total = 0;
  std::vector<EntryView> entries;
};

struct HeldItem {
  std::string ref, label, summary;
  int quantity = 0;
  /// These three count how many of them. `worn` is what an `itemStat` takes as worn.
  int equipped = 0, bound = 0, worn = 0;
  /// `null` when the ruleset no longer has the item. It then counts for nothing.
  std::optional<ItemView> item;
};

struct BagView {
  struct Slot {
    Spread<Named> named;
    int count = 0;
    double taken = 0;
  };
  std::vector<HeldItem> items;
  std::vector<Slot> slots;
  /// The ruleset's `items.binding.label`.
  std::optional<std::string> bindingLabel;
};

/// The catalogs that serve this sheet.
[[nodiscard]] std::vector<CatalogView> catalogsOf(const engine::Sheet& sheet);
[[nodiscard]] EntryPage entryPageOf(const ruleset::Ruleset& rules, const engine::Sheet& sheet,
                                    const ruleset::Catalog& catalog, const engine::EntryQuery& query,
                                    std::size_t limit);
[[nodiscard]] BagView bagViewOf(const ruleset::Ruleset& rules, const engine::Bag& bag);

}  // namespace bombowa::view
