#include "dice/verdict.h"

#include <algorithm>
#include <span>

namespace bombowa::engine {
namespace {

using ruleset::Band;
using ruleset::Outcomes;

bool reaches(const Reading& reading, Outcomes::By by, int atLeast) {
  if (by == Outcomes::By::Fraction) return reading.total * atLeast <= reading.target;
  return (by == Outcomes::By::Total ? reading.total : reading.margin) >= atLeast;
}

/// Moves that many bands towards the best, or towards the worst if negative. It skips bands with `on`, and stops at the
/// end.
std::size_t movedBand(const Outcomes& outcomes, std::size_t band, int steps) {
  const int direction = steps > 0 ? -1 : 1;
  const auto step = static_cast<std::size_t>(direction);
  for (std::size_t next = band + step; steps != 0 && next < outcomes.bands.size(); next += step) {
    if (outcomes.bands[next].on) continue;
    band = next;
    steps += direction;
  }
  return band;
}

int measuredBandsAbove(const Outcomes& outcomes, std::size_t band) {
  const auto above = std::span{outcomes.bands}.first(band);
  return static_cast<int>(std::ranges::count_if(above, [](const Band& each) { return !each.on; }));
}

std::size_t measuredBand(const Reading& reading, const Outcomes& outcomes) {
  std::size_t band = 0;
  for (std::size_t index = 0; index < outcomes.bands.size(); ++index) {
    const Band& candidate = outcomes.bands[index];
    if (candidate.on) continue;
    band = index;
    if (candidate.atLeast && reaches(reading, outcomes.by, *candidate.atLeast)) break;
  }
  return band;
}

std::size_t forcedBand(bool best, const Outcomes& outcomes) {
  std::optional<std::size_t> measured;
  for (std::size_t index = 0; index < outcomes.bands.size(); ++index) {
    const auto& on = outcomes.bands[index].on;
    if (on == (best ? Band::On::CriticalSuccess : Band::On::CriticalFailure)) return index;
    if (!on && !(best && measured)) measured = index;
  }
  return measured.value_or(0);
}

}  // namespace

Verdict verdictOf(const Reading& reading, const Outcomes* outcomes) {
  if (outcomes == nullptr) return {.result = reading.result};

  std::size_t index = 0;
  int shifted = 0;
  if (reading.forced == Reading::Forced::No) {
    const std::size_t reached = measuredBand(reading, *outcomes);
    const int byNatural = outcomes->naturalsShift ? reading.shift : 0;
    index = movedBand(*outcomes, reached, byNatural + reading.askedShift);
    if (reading.askedShift != 0) {
      shifted = measuredBandsAbove(*outcomes, movedBand(*outcomes, reached, byNatural)) -
                measuredBandsAbove(*outcomes, index);
    }
  } else {
    index = forcedBand(reading.forced == Reading::Forced::Best, *outcomes);
  }
  const Band& band = outcomes->bands[index];
  const bool forcedThisWay = reading.forced == (band.success ? Reading::Forced::Best : Reading::Forced::Worst);
  const CheckResult critical = band.success ? CheckResult::CriticalSuccess : CheckResult::CriticalFailure;
  return {.result = band.critical || forcedThisWay ? critical : plainResult(band.success),
          .band = index,
          .shifted = shifted};
}

}  // namespace bombowa::engine
