#include "bridge/catalog_json.h"

#include "bridge/sheet_view.h"
#include "sheet/display.h"
#include "sheet/stored_json.h"

namespace bombowa::bridge {

void writeCellMembers(json::Writer& out, const ruleset::TypedValue& column, const ruleset::Scalar& value) {
  engine::writeScalar(writeNames(out, column).key("value"), value);
  out.member("text", engine::valueText(column, value));
}

void writeItemView(json::Writer& out, const ruleset::Ruleset& rules, const ruleset::CatalogEntry* entry) {
  if (entry == nullptr || !entry->item) {
    out.null();
    return;
  }
  const ruleset::Items& terms = *rules.items;
  const ruleset::Item& item = *entry->item;
  out.object([&] {
    writeNamed(out.key("category"), terms.categories[item.category]);
    out.key("tags").array(item.tags, [&](ruleset::Index tag) { writeNamed(out, terms.tags[tag]); });
    out.key("stats").array(item.stats, [&](const ruleset::Cell& cell) {
      out.object([&] { writeCellMembers(out, terms.stats[cell.column], cell.value); });
    });
    out.key("slots").array(item.slots, [&](const ruleset::Item::SlotUse& use) {
      out.object([&] { writeNames(out, terms.slots[use.slot]).member("count", use.count); });
    });
    out.member("binds", item.binds);
  });
}

}  // namespace bombowa::bridge
