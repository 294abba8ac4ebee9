#include <algorithm>

#include "commands/effects.h"
#include "commands/names.h"
#include "sheet/display.h"

namespace bombowa::engine {
namespace {

using PoolRule = std::expected<Pool, Refusal> (*)(Pool pool, int amount);

std::expected<Pool, Refusal> spent(Pool pool, int amount) {
  if (amount > pool.value) return refuse(Reason::Insufficient);
  pool.value -= amount;
  return pool;
}

std::expected<Pool, Refusal> restored(Pool pool, int amount) {
  pool.value = std::min(pool.value + amount, pool.max);
  return pool;
}

std::expected<Pool, Refusal> damaged(Pool pool, int amount) {
  const int absorbed = std::min(pool.temp, amount);
  pool.temp -= absorbed;
  pool.value = std::max(pool.value - (amount - absorbed), 0);
  return pool;
}

std::expected<Pool, Refusal> withTemporary(Pool pool, int amount) {
  if (!pool.allowsTemp) return refuse(Reason::NoTemp);
  pool.temp = amount;
  return pool;
}

Outcome change(Character& character, const Pool& pool, int amount, PoolRule rule) {
  const auto after = rule(pool, amount);
  if (!after) return std::unexpected(after.error());
  changeLive(character, [&](LiveState& live) { storePool(live, *after); });
  return poolText(*after);
}

Outcome changeNamed(const Request& request, Character& character, int leastAmount, PoolRule rule) {
  const auto pool = findPool(character.sheet, request.text("pool"));
  if (!pool) return std::unexpected(pool.error());
  const int amount = request.integer("amount");
  if (amount < leastAmount || amount > kLargestAmount) return refuse(Reason::BadAmount);
  return change(character, *pool, amount, rule);
}

}  // namespace

Outcome spendPoints(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  return changeNamed(request, character, 1, spent);
}

Outcome restorePoints(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  return changeNamed(request, character, 1, restored);
}

Outcome damagePool(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  return changeNamed(request, character, 1, damaged);
}

Outcome setTemporaryPoints(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  return changeNamed(request, character, 0, withTemporary);
}

bool spend(Character& character, Index pool, int amount) {
  const Pool* held = character.sheet.declaredPool(pool);
  return held != nullptr && amount >= 1 && change(character, *held, amount, spent).has_value();
}

std::optional<Phrase> alreadyPaid(const Request& request, const Sheet& sheet) {
  const std::string_view claimed = request.claimedNow;
  const std::size_t slash = claimed.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const std::string_view value = text::trim(claimed.substr(0, slash));
  const std::string_view afterSlash = text::trim(claimed.substr(slash + 1));
  const std::string_view max = afterSlash.substr(0, afterSlash.find_first_not_of("0123456789"));

  const auto pool = findPool(sheet, request.text("pool"));
  if (!pool || value != std::to_string(pool->value) || max != std::to_string(pool->max)) return std::nullopt;
  return Phrase::of("{0} (already paid)", {poolText(*pool)});
}

}  // namespace bombowa::engine
