#include "dice/verdict.h"

namespace bombowa::engine {
namespace {

using ruleset::Band;
using ruleset::Outcomes;

bool reaches(const Reading& reading, Outcomes::By by, int atLeast) {
  if (by == Outcomes::By::Fraction) return reading.total * atLeast <= reading.target;
  return (by == Outcomes::By::Total ? reading.total : reading.margin) >= atLeast;
}

/// The next outcome band towards the best (-1) or the worst (1), skipping bands with `on`. Returns `band` at the end.
std::size_t neighbour(const Outcomes& outcomes, std::size_t band, int direction) {
  const auto step = static_cast<std::size_t>(direction);
  for (std::size_t next = band + step; next < outcomes.bands.size(); next += step) {
    if (!outcomes.bands[next].on) return next;
  }
  return band;
}

std::size_t measuredBand(const Reading& reading, const Outcomes& outcomes) {
  std::size_t band = 0;
  for (std::size_t index = 0; index < outcomes.bands.size(); ++index) {
    const Band& candidate = outcomes.bands[index];
    if (candidate.on) continue;
    band = index;
    if (candidate.atLeast && reaches(reading, outcomes.by, *candidate.atLeast)) break;
  }
  return outcomes.naturalsShift && reading.shift != 0 ? neighbour(outcomes, band, -reading.shift) : band;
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

  const std::size_t index = reading.forced == Reading::Forced::No
                                ? measuredBand(reading, *outcomes)
                                : forcedBand(reading.forced == Reading::Forced::Best, *outcomes);
  const Band& band = outcomes->bands[index];
  const bool forcedThisWay = reading.forced == (band.success ? Reading::Forced::Best : Reading::Forced::Worst);
  if (!band.critical && !forcedThisWay) return {.result = plainResult(band.success), .band = index};
  return {.result = band.success ? CheckResult::CriticalSuccess : CheckResult::CriticalFailure, .band = index};
}

}  // namespace bombowa::engine
