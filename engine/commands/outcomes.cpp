#include "commands/outcomes.h"

#include <string>
#include <variant>
#include <vector>

#include "commands/messages.h"
#include "sheet/display.h"
#include "sheet/practice.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

Phrase labelled(std::string_view label, std::string_view value) { return text::concat({label, " ", value}); }

Phrase changeText(const ruleset::Live& rules, const SetCondition& change) {
  return (change.on ? digest::kOn : digest::kOff)(rules.conditions[change.condition].label);
}

Phrase changeText(const ruleset::Live& rules, const SetState& change) {
  const ruleset::State& state = rules.states[change.state];
  return labelled(state.label, state.values[change.value].label);
}

Phrase changeText(const ruleset::Live& /*rules*/, const Pool& pool) {
  return labelled(pool.label, std::to_string(pool.value) + "/" + std::to_string(pool.max));
}

Phrase changeText(const ruleset::Live& rules, const RestedTrack& rested) {
  const ruleset::Track& track = rules.tracks[rested.track];
  if (track.wounds) return woundCountText(track.label, rested.now.marks);
  return labelled(track.label, text::numberText(rested.now.value));
}

struct Performer {
  Character& character;
  const ruleset::Live& rules = character.sheet.rules().live;

  Outcome operator()(const ChangePool& change) const {
    return perform(character, change).transform([&] { return poolText(character.sheet.pools()[change.pool]); });
  }

  Outcome operator()(const MarkWounds& wounds) const {
    const int overflowBefore = character.sheet.tracks()[wounds.track].marks.overflow;
    return perform(character, wounds).transform([&] {
      const Track& track = character.sheet.tracks()[wounds.track];
      const Phrase now = woundText(rules.tracks[wounds.track].label, track);
      return track.marks.overflow > overflowBefore ? digest::kOverflow(now, track.marks.overflow - overflowBefore)
                                                   : now;
    });
  }

  Outcome operator()(const MoveTrack& move) const {
    return perform(character, move).transform([&] {
      return changeText(rules, RestedTrack{move.track, character.sheet.tracks()[move.track]});
    });
  }

  Outcome operator()(const WriteNote& change) const {
    perform(character, change);
    const std::string& label = rules.text[change.note].label;
    const std::string_view kept = character.sheet.note(change.note);
    return kept.empty() ? digest::kNoteCleared(label) : Phrase::joined({label, kept}, ": ");
  }

  Outcome operator()(const Practise& practice) const {
    return perform(character, practice).transform([&] {
      return labelled(character.sheet.rules().skills[practice.skill].label,
                      std::to_string(*practiceOf(character.sheet, practice.skill)) + "%");
    });
  }

  Outcome operator()(const TakeRest& rest) const {
    std::vector<Phrase> entries;
    for (const RestChange& change : perform(character, rest)) {
      entries.push_back(std::visit([&](const auto& each) { return changeText(rules, each); }, change));
    }
    return Phrase::joined({rest.rest->label, Phrase::joined(std::move(entries), ", ")}, ": ");
  }

  /// Sets a condition or a state.
  Outcome operator()(const auto& change) const {
    perform(character, change);
    return changeText(rules, change);
  }
};

}  // namespace

Outcome outcomeOf(Character& character, const Operation& operation) {
  return std::visit(Performer{character}, operation);
}

}  // namespace bombowa::engine
