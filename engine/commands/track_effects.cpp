#include <algorithm>
#include <cmath>

#include "commands/effects.h"
#include "commands/names.h"
#include "sheet/display.h"
#include "text/numbers.h"

namespace bombowa::engine {
namespace {

/// A track that is already past `limit`, going that way, stays where it is.
double movedUpTo(double value, double step, double limit) {
  return step >= 0 ? std::max(value, std::min(value + step, limit)) : std::min(value, std::max(value + step, limit));
}

}  // namespace

Outcome markWounds(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  const std::optional<Index> at = findTrack(character.sheet, request.text("track"));
  if (!at) return refuse(Reason::UnknownTrack);
  const auto& declared = character.sheet.rules().live.tracks[*at];
  if (!declared.wounds) return refuse(Reason::WrongTrack);
  const int amount = request.integer("amount");
  if (amount == 0 || std::abs(amount) > kLargestAmount) return refuse(Reason::BadAmount);
  const auto kind = request.has("kind") ? findNamed(declared.wounds->kinds, request.text("kind")) : std::nullopt;
  if (amount > 0 && !kind) return refuse(Reason::UnknownKind);
  const int box = request.has("box") ? request.integer("box") : 1;
  if (box < 1 || box > kMaxWoundBoxes) return refuse(Reason::BadAmount);

  Track track = character.sheet.tracks()[*at];
  const std::optional<Marks> after =
      amount > 0 ? marked(*declared.wounds, track.marks, {.kind = *kind, .amount = amount, .firstBox = box})
                 : healed(*declared.wounds, track.marks, -amount, kind);
  if (!after) return refuse(Reason::NoBox);
  const int spilled = after->overflow - track.marks.overflow;
  track.marks = *after;
  changeLive(character, [&](LiveState& live) { storeTrack(live, declared, track); });
  const std::string now = woundText(declared.label, track);
  return spilled > 0 ? Phrase::of("{0} +{1} over", {now, std::to_string(spilled)}) : Phrase(now);
}

Outcome moveTrack(const ruleset::Ruleset& /*rules*/, const Request& request, Character& character) {
  const std::optional<Index> at = findTrack(character.sheet, request.text("track"));
  if (!at) return refuse(Reason::UnknownTrack);
  const auto& declared = character.sheet.rules().live.tracks[*at];
  if (declared.wounds) return refuse(Reason::WrongTrack);
  for (const std::string_view key : {"to", "by", "upto"}) {
    if (std::abs(request.number(key)) > kMaxLiveNumber) return refuse(Reason::BadAmount);
  }

  Track track = character.sheet.tracks()[*at];
  double wanted = request.has("to") ? request.number("to") : track.value + request.number("by");
  if (request.has("upto")) wanted = movedUpTo(track.value, request.number("by"), request.number("upto"));
  track.value = std::clamp(wanted, track.min, track.max);
  changeLive(character, [&](LiveState& live) { storeTrack(live, declared, track); });
  return text::concat({declared.label, " ", text::numberText(track.value)});
}

}  // namespace bombowa::engine
