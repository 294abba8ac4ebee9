#include <emscripten/bind.h>

#include "bridge/catalog_json.h"
#include "bridge/sheet_view.h"
#include "bridge/table.h"
#include "catalogs/bag_change.h"
#include "catalogs/held_items.h"

namespace bombowa::bridge {
namespace {

void writeHeldStack(json::Writer& out, const ruleset::Ruleset& rules, const engine::Stack& stack) {
  const ruleset::CatalogEntry* const entry = engine::findItem(rules.sheet, stack.item);
  out.object([&] {
    out.member("ref", stack.item).member("label", entry != nullptr ? entry->label : stack.item);
    out.member("summary", entry != nullptr ? entry->summary : "").member("quantity", stack.quantity);
    out.member("equipped", stack.equipped).member("bound", stack.bound);
    out.member("worn", entry != nullptr ? engine::wornCount(*entry->item, stack) : 0);
    writeItemView(out.key("item"), rules, entry);
  });
}

std::string bagView(const engine::Table& table, const std::string& whoJson) {
  return replyOf(placeOf(table, whoJson), [&](json::Writer& out, std::size_t place) {
    const ruleset::Ruleset& rules = table.rules();
    const engine::Bag& bag = table.state().characters[place].sheet.live().bag;
    const std::vector<double> taken = engine::slotsTaken(rules, bag);
    out.object([&] {
      out.key("items").array(bag.stacks(), [&](const engine::Stack& stack) { writeHeldStack(out, rules, stack); });
      out.key("slots").beginArray();
      for (std::size_t at = 0; at < taken.size(); ++at) {
        const ruleset::Items::Slot& slot = rules.items->slots[at];
        out.object([&] { writeNames(out, slot).member("count", slot.count).member("taken", taken[at]); });
      }
      const bool namesBinding = rules.items && !rules.items->bindingLabel.empty();
      out.endArray().member("bindingLabel", namesBinding ? std::optional{rules.items->bindingLabel} : std::nullopt);
    });
  });
}

engine::BagChange readBagChange(engine::JsonReader& reader, json::Value root) {
  const json::Value given = reader.closedObject(root, {"quantity", "equipped", "bound"});
  const auto count = [&](json::Value value) {
    return value ? std::optional{reader.smallInteger(value, 0, engine::kLargestStack)} : std::nullopt;
  };
  // For the usual single item, a yes or no says it better than a count.
  const auto countOrFlag = [&](json::Value value) {
    return value.isBoolean() ? std::optional{static_cast<int>(value.boolean())} : count(value);
  };
  return {.quantity = count(given["quantity"]),
          .equipped = countOrFlag(given["equipped"]),
          .bound = countOrFlag(given["bound"])};
}

std::string holdItem(engine::Table& table, const std::string& whoJson, const std::string& item,
                     const std::string& countsJson) {
  return replyOf(placeOf(table, whoJson).and_then([&](std::size_t place) {
    return engine::readJson(countsJson, readBagChange).and_then([&](engine::BagChange change) {
      change.item = item;
      return table.changeBag(place, change);
    });
  }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(bag) {
  emscripten::function("bagView", &bagView);
  emscripten::function("bagHold", &holdItem);
}

}  // namespace bombowa::bridge
