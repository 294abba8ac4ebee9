#include "rules/clocks.h"

#include <algorithm>
#include <utility>

#include "rules/messages.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

Clocks::iterator findClock(Clocks& clocks, std::string_view name) {
  return std::ranges::find_if(clocks, [&](const Clock& clock) { return text::sameName(clock.name, name); });
}

}  // namespace

Attempt<Clock> startClock(const ruleset::Clocks& rules, Clocks& clocks, std::string_view name, int size) {
  if (!std::ranges::contains(rules.sizes, size)) return refuse(reason::kSizeNotAllowed);
  if (findClock(clocks, name) != clocks.end()) return refuse(reason::kNameExists);
  if (std::cmp_greater_equal(clocks.size(), rules.max)) return refuse(reason::kMaxClocks);
  return clocks.emplace_back(std::string(name), size);
}

Attempt<Clock> tickClock(Clocks& clocks, std::string_view name, int segments) {
  const auto clock = findClock(clocks, name);
  if (clock == clocks.end()) return refuse(reason::kUnknownClock);
  clock->filled += std::clamp(segments, -clock->filled, clock->size - clock->filled);
  return *clock;
}

Attempt<> clearClock(Clocks& clocks, std::string_view name) {
  const auto clock = findClock(clocks, name);
  if (clock == clocks.end()) return refuse(reason::kUnknownClock);
  clocks.erase(clock);
  return {};
}

}  // namespace bombowa::engine
