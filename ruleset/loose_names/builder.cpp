#include <algorithm>

#include "loose_names/linker.h"

namespace bombowa::ruleset::loose_names {
namespace {

/// An enum field receives the picked entry's id, or else its label.
void linkReceivingField(Linker& linker, json::Value field, json::Value entries) {
  const Words values = wordsIn(field["values"]);
  linker.link(values, wordsIn(entries, "id"));
  for (const json::Value entry : entries) {
    if (!std::ranges::contains(values, entry["id"].string(), &Word::text)) linker.link(wordsIn(entry["label"]), values);
  }
}

void linkStampsFromParent(Linker& linker, json::Value stamps, json::Value parents) {
  for (const json::Value stamp : stamps) {
    const json::Value source = stamp["fromWithin"];
    for (const json::Value column : linker.allNamedBy(Word::keyOf(stamp))) {
      const Words values = wordsIn(column["values"]);
      if (source.string() == "id") linker.link(values, wordsIn(parents, "id"));
      if (source.string() == "label") linker.link(wordsIn(parents, "label"), values);
      linker.link(linker.wordsOf(linker.namedBy(source)), values);
    }
  }
}

void linkCatalogStep(Linker& linker, json::Value sheet, json::Value step) {
  const json::Value within = step["within"];
  const json::Value parents = linker.namedBy(linker.namedBy(within["step"])["catalog"])["entries"];
  linker.link(linker.wordsOf(linker.namedBy(within["filter"])), wordsIn(parents, "id"));
  linkStampsFromParent(linker, step["stamp"], parents);
  linkReceivingField(linker, linker.namedBy(step["field"]), linker.namedBy(step["catalog"])["entries"]);

  const json::Value per = step["upTo"]["per"];
  const Words words = linker.wordsOf(linker.namedBy(per["filter"]));
  for (const std::string_view sort : {"fields", "derived"}) {
    linker.link(words, wordsIn(sheet[sort], "id"), per["prefix"].string());
  }
}

}  // namespace

void linkBuilder(Linker& linker, json::Value sheet) {
  const json::Value builder = sheet["builder"];
  for (const json::Value step : builder["steps"]) {
    linkCatalogStep(linker, sheet, step);
    for (const json::Value offer : step["offers"]) linker.join(linker.namedBy(step["pool"]), wordsIn(offer["tags"]));
    for (const json::Value price : step["cost"]["overrides"]) {
      const json::Value derived = price["derived"];
      linker.link(wordsIn(linker.namedBy(derived["cell"])["values"]), wordsIn(sheet["derived"], "id"),
                  derived["prefix"].string());
    }
  }
  for (const json::Value pool : builder["pools"]) linker.join(pool, wordsIn(pool["caps"], "filter"));
}

}  // namespace bombowa::ruleset::loose_names
