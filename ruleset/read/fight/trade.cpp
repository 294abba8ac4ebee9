#include <algorithm>
#include <string>
#include <unordered_map>

#include "read/catalogs/cells.h"
#include "read/fight/parts.h"

// The parts of `items` that are about money, loot, markets and starting gear.
namespace bombowa::ruleset::fight {
namespace {

class TradeChecker {
 public:
  explicit TradeChecker(Terms& terms)
      : terms_(terms), context_(terms.context), items_(*terms.scope.rules.items), node_(terms.items) {}

  void run() {
    context_.declare(terms_.rarities, node_["rarities"]);
    context_.declare(terms_.lootTables, node_["lootTables"]);
    context_.declare(terms_.places, node_["market"]["places"]);
    declareCoins();
    checkCarrying();
    checkRarityCaps();
    for (const Node table : node_["lootTables"]) {
      for (const Node line : table["entries"]) {
        findItem(line["item"]);
        checkFilter(line["filter"]);
        coin(line["coins"]);
      }
    }
    if (node_["market"]) checkMarket(node_["market"]);
    terms_.requireDistinct(node_["startingGear"], "id");
    for (const Node kit : node_["startingGear"]) checkKit(kit);
  }

 private:
  void coin(const Node& name) { context_.resolve(name, terms_.coins, "items.currencies.units"); }
  void place(const Node& name) { context_.resolve(name, terms_.places, "items.market.places"); }

  void declareCoins() {
    const Node families = node_["currencies"];
    terms_.requireDistinct(families, "id");
    for (const Node family : families) {
      const Node units = family["units"];
      bool hasSmallest = false;
      for (const Node unit : units) {
        const Node id = unit["id"];
        hasSmallest = hasSmallest || unit["value"].number(1) == 1;
        if (!id || terms_.coins.add({std::string(id.string()), std::string(unit["label"].string()), id.span()}))
          continue;
        context_.report(problem::kDuplicateId(id.json(), "items.currencies"), id);
      }
      terms_.requireDistinct(units, "value");
      if (!hasSmallest && units && units.intact()) context_.report(problem::kNeedsElementWith(R"("value": 1)"), units);
      terms_.needs(family["perWeight"], !node_["carry"].absent(), "items.carry");
    }
    if (!families.intact()) context_.leaveOpen(&terms_.coins);
  }

  void checkCarrying() {
    const Node carry = node_["carry"];
    terms_.staticRef(node_["binding"]["max"]);
    terms_.staticRef(carry["encumberedAbove"]);
    terms_.staticRef(carry["limit"]);
    const auto weight = resolveTyped(context_, carry["stat"], items_.stats, "stats", {FieldType::Number});
    if (weight && items_.stats[*weight].min < 0 && context_.trusts(items_.stats[*weight])) {
      context_.report(
          problem::kTooSmall(items_.stats[*weight].id + ".min: " + shown(node_["stats"].at(*weight)["min"].json()), 0),
          carry["stat"]);
    }
    context_.resolveEach(node_["drawOnUse"]["categories"], items_.categories, "categories");
    terms_.tags(node_["drawOnUse"]["tags"]);
  }

  void checkRarityCaps() {
    terms_.requireDistinct(node_["rarityCaps"], "rarity");
    for (const Node cap : node_["rarityCaps"]) {
      context_.resolve(cap["rarity"], terms_.rarities, "rarities");
      for (const Node most : cap["stats"]) {
        const auto stat = resolveTyped(context_, Name::keyOf(most), items_.stats, "stats", {FieldType::Number});
        if (stat) requireFits(context_, items_.stats[*stat], most, most.spot());
      }
    }
  }

  void checkFilter(const Node& filter) {
    if (!filter) return;
    context_.resolve(filter["rarity"], terms_.rarities, "rarities");
    context_.resolve(filter["category"], items_.categories, "categories");
    terms_.tag(filter["tag"]);
  }

  /// Checks a path to an item. Returns the entry's `item`, if it is in this file.
  json::Value findItem(const Node& path) {
    if (!path) return {};
    const auto [catalogName, entryName] = halvesOf(path);
    const std::optional<Index> index = context_.resolve(catalogName, terms_.sheet.catalogs, "catalogs");
    if (!index) return {};
    const Catalog& catalog = terms_.sheet.catalogs[*index];
    const Node header = context_.root()["catalogs"].at(*index);
    if (catalog.holds != Catalog::Holds::Items) {
      if (header.intact()) context_.report(problem::kNotAnItemCatalog(quoted(catalog.id)), path);
      return {};
    }
    const auto entry =
        catalog.complete && catalog.serves ? context_.resolve(entryName, catalog.entries, "entries") : std::nullopt;
    if (!entry) return {};
    std::vector<json::Value>& known = itemsByCatalog_[*index];
    if (known.empty()) {
      for (const Node each : header["entries"]) known.push_back(each["item"].json());
    }
    return known[*entry];
  }

  void checkMarket(const Node& market) {
    const Node prices = market["prices"];
    terms_.requireDistinct(prices, "id");
    const auto defaults =
        std::ranges::count_if(prices.json(), [](json::Value price) { return price["default"].boolean(); });
    if (prices && prices.intact() && defaults != 1) context_.report(problem::kNeedsOneDefault(defaults), prices);
    for (const Node each : market["places"]) coin(each["purse"]["unit"]);
    for (const Node rule : market["sold"]) {
      checkFilter(rule["filter"]);
      place(rule["place"]);
    }
    for (const Node filter : market["unsold"]) checkFilter(filter);
    terms_.requireDistinct(market["sellers"], "id");
    for (const Node seller : market["sellers"]) {
      for (const Node filter : seller["sells"]) checkFilter(filter);
      place(seller["place"]);
      context_.resolve(seller["stock"]["table"], terms_.lootTables, "items.lootTables");
      terms_.optionalRef(seller["only"]["value"]);
    }
  }

  void checkGearItem(const Node& path, const Node& count) {
    constexpr double kMostStacks = 50;
    const json::Value item = findItem(path);
    if (item["service"].boolean()) context_.report(problem::kServiceAsGear(path.json()), path);
    if (item["stack"].number() >= 1) context_.requireAtMost(count, kMostStacks * item["stack"].number(), "50 × stack");
  }

  void checkGearLines(const Node& lines) {
    for (const Node line : lines) {
      checkGearItem(line["item"], line["count"]);
      for (const Node path : line["oneOf"]) checkGearItem(path, line["count"]);
      coin(line["coins"]);
      for (const std::string_view key : {"roll", "countFrom", "times"}) terms_.needsOneOf(line, key, {"coins"});
      terms_.excludes(line, "countFrom", {"roll"});
      terms_.needsOneOf(line, "times", {"roll", "countFrom"});
      terms_.needsOneOf(line, "equip", {"item", "oneOf"});
      if (const Node name = line["name"]) terms_.refuse(name, node_["freeform"].is("refuse"), R"(freeform: "refuse")");
      context_.leniently(true, [&] { terms_.optionalRef(line["countFrom"]); });
    }
  }

  void checkKit(const Node& kit) {
    if (kit && kit.intact() && kit["lines"].size() == 0 && kit["choices"].size() == 0) {
      context_.report(problem::kNeedsSomeOf("lines, choices"), kit);
    }
    terms_.staticRef(kit["fits"]["value"]);
    checkGearLines(kit["lines"]);
    for (const Node choice : kit["choices"]) {
      for (const Node option : choice["options"]) {
        terms_.staticRef(option["offeredWhen"]);
        checkGearLines(option["lines"]);
      }
    }
  }

  Terms& terms_;
  Context& context_;
  const Items& items_;
  Node node_;
  std::unordered_map<Index, std::vector<json::Value>> itemsByCatalog_;
};

}  // namespace

void checkItemsBlock(Terms& terms) { TradeChecker(terms).run(); }

}  // namespace bombowa::ruleset::fight
