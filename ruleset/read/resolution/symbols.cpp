#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"

namespace bombowa::ruleset {
namespace {

std::optional<Index> otherSymbol(Context& context, const SymbolPool& dice, Index self, const Node& name) {
  const auto other = context.resolve(name, dice.symbols, "symbols");
  if (other != self) return other;
  context.report(problem::kSelfReference(name.key(), name.json()), name);
  return std::nullopt;
}

void pairUp(Context& context, SymbolPool& dice, Index self, const Node& name) {
  const auto other = otherSymbol(context, dice, self, name);
  if (!other) return;
  for (const auto& [symbol, partner] : {std::pair(self, *other), std::pair(*other, self)}) {
    const std::optional<Index> taken = dice.symbols[symbol].cancels;
    if (!taken || taken == partner) continue;
    context.report(problem::kSecondCanceller(dice.symbols[symbol].id, dice.symbols[*taken].id), name);
    return;
  }
  dice.symbols[self].cancels = other;
  dice.symbols[*other].cancels = self;
}

void readSymbols(Context& context, SymbolPool& dice, const Node& list) {
  context.declare(dice.symbols, list);
  Index index = 0;
  for (const Node node : list) {
    SymbolPool::Symbol& symbol = dice.symbols[index];
    symbol.text = node["text"].string();
    symbol.counts = otherSymbol(context, dice, index, node["counts"]);
    if (symbol.counts && list.at(*symbol.counts)["counts"]) {
      context.report(problem::kChainedCount(node["counts"].json()), node["counts"]);
    }
    pairUp(context, dice, index++, node["cancels"]);
  }
}

}  // namespace

void readSymbolPool(Context& context, SymbolPool& dice, const ResolutionKeys& keys) {
  readSymbols(context, dice, keys["symbols"]);
  context.declare(dice.dice, keys["dice"]);
  forEachDeclared(dice.dice, keys["dice"], [&](SymbolPool::Die& die, const Node& node) {
    for (const Node face : node["faces"]) die.faces.push_back(context.resolveEach(face, dice.symbols, "symbols"));
  });

  const auto symbol = [&](const Node& name) { return context.resolve(name, dice.symbols, "symbols"); };
  const auto share = [&](const Node& node) {
    return SymbolPool::Share{.die = context.resolve(node["die"], dice.dice, "dice").value_or(0),
                             .upgrade = context.resolve(node["upgrade"], dice.dice, "dice"),
                             .max = node["max"].integer()};
  };
  dice.successSymbol = symbol(keys["success"]["symbol"]).value_or(0);
  dice.needed = keys["success"]["needed"].integer();
  dice.pool = share(keys["pool"]);
  dice.buildsBySum = keys["pool"]["build"].is("sum");
  dice.difficulty = share(keys["difficulty"]);
  if (keys["boost"]) dice.boost = share(keys["boost"]);
  if (keys["setback"]) dice.setback = share(keys["setback"]);
  dice.criticalSuccess = symbol(keys["criticalSuccess"]);
  dice.criticalFailure = symbol(keys["criticalFailure"]);
  dice.allowOwnUpgrade = keys["allowOwnUpgrade"].boolean();
  if (dice.allowOwnUpgrade && keys["pool"]["upgrade"].absent()) {
    context.refuseKey(problem::kNeedsKey, keys["allowOwnUpgrade"], "pool.upgrade");
  }
}

}  // namespace bombowa::ruleset
