#include "dice/symbols.h"

#include <algorithm>

#include "json/writer.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using ruleset::Index;
using ruleset::SymbolPool;
using Face = std::vector<Index>;

/// The count of a symbol minus the count of the symbol that cancels it.
int leadOf(Index symbol, const SymbolPool& rules, std::span<const Index> shown) {
  const auto rival = rules.symbols[symbol].cancels;
  int lead = 0;
  for (const Index each : shown) {
    const auto also = rules.symbols[each].counts;
    if (each == symbol || also == symbol) ++lead;
    if (rival && (each == rival || also == rival)) --lead;
  }
  return lead;
}

/// Lists the symbols left after cancelling, such as "1star 2hit". Those on the dice come before those only counted.
std::string netSymbols(const SymbolPool& rules, std::span<const Index> shown) {
  std::vector<Index> order;
  const auto mention = [&](Index symbol) {
    if (!std::ranges::contains(order, symbol)) order.push_back(symbol);
  };
  for (const Index symbol : shown) mention(symbol);
  for (const Index symbol : shown) mention(rules.symbols[symbol].counts.value_or(symbol));

  std::vector<std::string> tallies;
  for (const Index symbol : order) {
    const int lead = leadOf(symbol, rules, shown);
    if (lead > 0) tallies.push_back(std::to_string(lead) + rules.symbols[symbol].id);
  }
  return text::join(tallies, " ");
}

std::string percentEncoded(std::string_view plain) {
  constexpr std::string_view kSafe = "-_.!~*()";
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string encoded;
  for (const char byte : plain) {
    if (text::isAsciiLetter(byte) || text::isAsciiDigit(byte) || kSafe.contains(byte)) {
      encoded += byte;
    } else {
      const auto code = static_cast<unsigned char>(byte);
      encoded += {'%', kHex[code / kHex.size()], kHex[code % kHex.size()]};
    }
  }
  return encoded;
}

std::string details(const SymbolPool& rules, std::span<const Face* const> faces, const Verdict& verdict) {
  json::Writer out;
  out.object([&] {
    out.key("labels").object([&] {
      for (const auto& symbol : rules.symbols) out.member(symbol.id, symbol.label);
    });
    out.key("faces").array(
        faces, [&](const Face* face) { out.array(*face, [&](Index symbol) { out.value(rules.symbols[symbol].id); }); });
    out.member("criticalSuccess", verdict.markedSuccess).member("criticalFailure", verdict.markedFailure);
  });
  return percentEncoded(out.text());
}

}  // namespace

SymbolTally tallyOf(const SymbolPool& rules, std::span<const Index> shown) {
  const auto shows = [shown](std::optional<Index> symbol) { return symbol && std::ranges::contains(shown, *symbol); };
  return {.lead = leadOf(rules.successSymbol, rules, shown),
          .showsCriticalSuccess = shows(rules.criticalSuccess),
          .showsCriticalFailure = shows(rules.criticalFailure)};
}

Verdict judge(const SymbolPlan& plan, SymbolTally tally) {
  const double total = std::max(0, tally.lead);
  const int needed = plan.rules->needed;
  const Verdict banded =
      verdictOf({.result = plainResult(total >= needed), .total = total, .margin = total - needed + 1}, plan.outcomes);
  return {.result = plainResult(succeeded(banded.result)),
          .band = banded.band,
          .markedSuccess = tally.showsCriticalSuccess || banded.result == CheckResult::CriticalSuccess,
          .markedFailure = tally.showsCriticalFailure || banded.result == CheckResult::CriticalFailure};
}

Roll roll(const SymbolPlan& plan, DiceSource& source) {
  const SymbolPool& rules = *plan.rules;
  Roll rolled;
  std::vector<const Face*> faces;
  std::vector<Index> shown;
  std::vector<std::string_view> ids;
  for (const Index index : plan.dice) {
    const SymbolPool::Die& kind = rules.dice[index];
    const int sides = static_cast<int>(kind.faces.size());
    ThrownDie die{.face = source.throwDie(sides), .sides = sides, .label = kind.label};
    if (rolled.dice.size() >= plan.ownDice) die.marks.push_back(DieMark::Opposing);
    faces.push_back(&kind.faces[static_cast<std::size_t>(die.face - 1)]);
    for (const Index symbol : *faces.back()) {
      shown.push_back(symbol);
      die.symbols.push_back(rules.symbols[symbol].label);
    }
    ids.emplace_back(kind.id);
    rolled.dice.push_back(std::move(die));
  }

  const SymbolTally tally = tallyOf(rules, shown);
  rolled.used = std::max(0, tally.lead);
  rolled.total = rolled.used;
  rolled.verdict = judge(plan, tally);
  rolled.notes = {{"symbols", netSymbols(rules, shown)},
                  {"thrown", text::join(ids, "|")},
                  {"symbolDetails", details(rules, faces, rolled.verdict)}};
  return rolled;
}

}  // namespace bombowa::engine
