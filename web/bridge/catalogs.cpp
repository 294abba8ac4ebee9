#include <emscripten/bind.h>

#include <array>
#include <ranges>

#include "bridge/catalog_json.h"
#include "bridge/language.h"
#include "bridge/sheet_view.h"
#include "bridge/table.h"
#include "catalogs/bag_change.h"
#include "catalogs/browsing.h"
#include "catalogs/entry_rows.h"
#include "catalogs/picking.h"
#include "catalogs/scaling.h"
#include "sheet/followed_defaults.h"
#include "text/wording.h"

namespace bombowa::bridge {
namespace {

using engine::Result;
using ruleset::Catalog;
using ruleset::CatalogEntry;

/// A character's sheet or the party's. A draft that is not "null" stands in for its build.
Result<engine::Sheet> browsingSheet(const engine::Table& table, std::string_view whoJson,
                                    std::string_view draftJson = "null") {
  auto sheet = sheetHolderOf(table, whoJson).transform([](const engine::Character* holder) { return holder->sheet; });
  if (!sheet || draftJson == "null") return sheet;
  return engine::readJson(draftJson, engine::readBuild).transform([&](engine::Build build) {
    return engine::Sheet(sheet->sharedRules(), {.version = sheet->stored().version, .build = std::move(build)});
  });
}

void writeCatalogFilter(json::Writer& out, const engine::Sheet& sheet, const Catalog& catalog, ruleset::Index at) {
  constexpr std::array<std::string_view, 3> kTypes{"number", "text", "tags"};
  const ruleset::CatalogFilter& filter = catalog.filters[at];
  const std::vector<engine::Scalar> choices = engine::filterChoices(catalog, at);
  out.member("type", kTypes.at(static_cast<std::size_t>(filter.type)));
  out.key("values").array(choices, [&](const engine::Scalar& choice) { engine::writeScalar(out, choice); });
  if (const auto start = engine::filterStart(sheet, filter, choices)) {
    engine::writeScalar(out.key("start"), *start);
  } else {
    out.key("start").null();
  }
}

std::string catalogList(const engine::Table& table, const std::string& whoJson) {
  constexpr std::array<std::string_view, 3> kHolds{"rows", "creatures", "items"};
  return replyOf(browsingSheet(table, whoJson), [&](json::Writer& out, const engine::Sheet& sheet) {
    const ruleset::Sheet& rules = sheet.rules();
    const auto writeHeader = [&](ruleset::Index at) {
      const Catalog& catalog = rules.catalogs[at];
      out.member("holds", kHolds.at(static_cast<std::size_t>(catalog.holds))).member("complete", catalog.complete);
      out.key("feeds").array(catalog.feeds, [&](ruleset::Index list) { out.value(rules.lists[list].id); });
      writeEach(
          out.key("filters"), catalog.filters, [](ruleset::Index) { return true; },
          [&](ruleset::Index filter) { writeCatalogFilter(out, sheet, catalog, filter); });
    };
    writeEach(out, rules.catalogs, [&](ruleset::Index at) { return rules.catalogs[at].serves; }, writeHeader);
  });
}

struct PageOfEntries {
  engine::EntryQuery query;
  int limit = INT32_MAX;
};

PageOfEntries readEntryQuery(engine::JsonReader& reader, json::Value root, const ruleset::Sheet& rules,
                             const Catalog& catalog) {
  constexpr std::size_t kLongestSearch = 200;
  const json::Value given = reader.closedObject(root, {"search", "filters", "list", "limit"});
  PageOfEntries page{.query = {.search = reader.string(given["search"], kLongestSearch)}};
  if (given["limit"]) page.limit = reader.smallInteger(given["limit"], 0, INT32_MAX);
  if (const json::Value list = given["list"]) {
    page.query.list = rules.lists.find(reader.string(list));
    if (!page.query.list) reader.rejectValue(list, engine::Fault::UnknownList);
  }
  for (const json::Value wanted : reader.object(given["filters"])) {
    const std::optional<ruleset::Index> filter = catalog.filters.find(wanted.key());
    if (!filter) {
      reader.reject(wanted, engine::Fault::UnknownKey, {text::excerpt(wanted.key())});
    } else if (catalog.filters[*filter].type == ruleset::CatalogFilter::Type::Number) {
      page.query.filters.emplace_back(*filter, reader.number(wanted));
    } else {
      page.query.filters.emplace_back(*filter, reader.string(wanted));
    }
  }
  return page;
}

void writeOfferedRow(json::Writer& out, const engine::Sheet& sheet, const ruleset::CatalogRow& row) {
  const ruleset::List& list = sheet.rules().lists[row.list];
  out.object([&] {
    writeNamed(out.key("list"), list);
    out.key("cells").array(engine::cellsOn(sheet, row), [&](const ruleset::Cell& cell) {
      out.object([&] {
        writeCellMembers(out, list.columns[cell.column], cell.value);
        out.member("scaled", std::ranges::contains(row.scaled, cell.column, &ruleset::ScaledCell::column));
      });
    });
  });
}

/// The members that say how the entry stands with this sheet.
void writeStanding(json::Writer& out, const engine::Sheet& sheet, const engine::PickedMarks& picked,
                   const CatalogEntry& entry, const std::string& mark) {
  const int quantity = entry.item ? engine::stackOf(sheet.live().bag, mark).quantity : 0;
  out.member("held", quantity > 0 || picked.all.contains(mark)).member("outdated", picked.outdated.contains(mark));
  const auto rows = engine::rowsToPick(sheet.rules(), sheet.build(), mark);
  if (rows || entry.item) {
    out.key("refusal").null();
  } else {
    out.key("refusal").object(
        [&] { out.member("code", codeOf(rows.error())).member("message", messageOf(rows.error(), translation())); });
  }
}

std::string catalogEntries(const engine::Table& table, const std::string& whoJson, const std::string& id,
                           const std::string& queryJson, const std::string& draftJson) {
  const Result<engine::Sheet> sheet = browsingSheet(table, whoJson, draftJson);
  if (!sheet) return refusalOf(sheet.error());
  const ruleset::Sheet& rules = sheet->rules();
  const std::optional<ruleset::Index> at = rules.catalogs.find(id);
  if (!at || !rules.catalogs[*at].serves) return refusalOf({engine::Fault::UnknownCatalog, {text::excerpt(id)}});
  const Catalog& catalog = rules.catalogs[*at];
  const auto asked = engine::readJson(queryJson, [&](engine::JsonReader& reader, json::Value root) {
    return readEntryQuery(reader, root, rules, catalog);
  });
  return replyOf(asked, [&](json::Writer& out, const PageOfEntries& page) {
    const std::vector<const CatalogEntry*> offered = engine::offeredEntries(catalog, page.query);
    const engine::PickedMarks picked = engine::pickedMarks(*sheet);
    out.beginObject().member("total", offered.size()).key("entries");
    out.array(offered | std::views::take(page.limit), [&](const CatalogEntry* entry) {
      const std::string mark = engine::markOf(catalog, *entry);
      out.beginObject().member("ref", mark).member("label", entry->label).member("summary", entry->summary);
      out.key("rows").array(entry->rows, [&](const ruleset::CatalogRow& row) { writeOfferedRow(out, *sheet, row); });
      writeItemView(out.key("item"), table.rules(), entry);
      writeStanding(out, *sheet, picked, *entry, mark);
      out.endObject();
    });
    out.endObject();
  });
}

/// `action` is "pick", "refresh" or "remove".
Result<engine::StoredSheet> afterEntryAction(const engine::Sheet& sheet, std::string_view action,
                                             std::string_view mark) {
  if (action == "remove") return engine::withoutEntry(sheet.stored(), mark);
  if (action == "refresh") return engine::withEntryRefreshed(sheet.rules(), sheet.stored(), mark);
  return engine::withEntry(sheet.rules(), sheet.stored(), mark);
}

std::string catalogPick(engine::Table& table, const std::string& whoJson, const std::string& mark) {
  const auto holder = sheetHolderOf(table, whoJson);
  if (!holder) return refusalOf(holder.error());
  const engine::Sheet& before = (*holder)->sheet;
  const auto picked = engine::withEntry(before.rules(), before.stored(), mark);
  if (!picked) return refusalOf(picked.error());
  const engine::GivenSheet given{
      .stored = notingDefaults(before, followedDefaults(before, (*holder)->written.get()), *picked), .versioned = true};
  if ((*holder)->key == engine::kPartySlot) return replyOf(table.saveParty(given, table.record().partyRevision));
  return replyOf(table.setSheet(*placeOf(table, whoJson), given));
}

/// The draft is handed back, not stored.
std::string catalogChangeDraft(const engine::Table& table, const std::string& whoJson, const std::string& action,
                               const std::string& mark, const std::string& draftJson) {
  const auto change = [&](const engine::Sheet& sheet) {
    return afterEntryAction(sheet, action, mark).transform([&](engine::StoredSheet stored) {
      return engine::withScaledCells(sheet.rules(), std::move(stored)).build;
    });
  };
  return replyOf(browsingSheet(table, whoJson, draftJson).and_then(change), engine::writeBuild);
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogs) {
  emscripten::function("catalogList", &catalogList);
  emscripten::function("catalogEntries", &catalogEntries);
  emscripten::function("catalogPick", &catalogPick);
  emscripten::function("catalogChangeDraft", &catalogChangeDraft);
}

}  // namespace bombowa::bridge
