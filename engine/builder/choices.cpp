#include "builder/choices.h"

#include <algorithm>

#include "builder/messages.h"
#include "builder/picks.h"
#include "builder/values.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine::builder {
namespace {

using model::TrainingChoice;

std::optional<Index> firstStepOfKind(const Outcome& outcome, model::StepKind kind) {
  const auto& steps = outcome.builder().steps;
  const auto found = std::ranges::find(steps, kind, &model::Step::kind);
  return found == steps.end() ? std::nullopt : std::optional{static_cast<Index>(found - steps.begin())};
}

bool repeats(const ChoiceState& choice) { return choice.increase != nullptr && choice.increase->repeats; }

/// Works out which of a choice's stored answers still apply.
void takeAnswersOf(ChoiceState& choice, const Answers& answers, bool insists) {
  const auto isOpen = [](const ChoiceState::Option& option) { return !option.barred; };
  if (!insists)
    choice.wanted = std::min(choice.wanted, static_cast<int>(std::ranges::count_if(choice.options, isOpen)));
  for (const std::string& id : storedAt(answers.*choice.store(), choice.key)) {
    const auto option = std::ranges::find(choice.options, id, [](const auto& each) { return each.declared->id; });
    if (option == choice.options.end() || option->barred || std::cmp_equal(choice.answers.size(), choice.wanted))
      continue;
    if (repeats(choice) || !std::ranges::contains(choice.answers, option->index))
      choice.answers.push_back(option->index);
  }
}

/// Works out the training of the skills, or of the saves, in one pass over the builder.
class Trainer {
 public:
  Trainer(const Outcome& outcome, const SheetWriter& writer, bool ofSaves)
      : outcome_(outcome),
        ofSaves_(ofSaves),
        host_(firstStepOfKind(outcome, model::StepKind::Trained)),
        skills_(ofSaves ? outcome.rules().saves : outcome.rules().skills),
        own_(skills_.size()),
        outright_(skills_.size()),
        firstTrainedAt_(skills_.size(), UINT32_MAX) {
    for (Index at = 0; at < skills_.size(); ++at) {
      const std::string stored = storedAt(ofSaves ? writer.own().saves : writer.own().skills, skills_[at].id);
      own_[at] = outcome.rules().tiers.find(stored).value_or(0);
    }
    for (const Taken& taken : outcome.taken) {
      if (!taken.entry->grants) continue;
      for (const auto& [ofSave, skill, tier] : taken.entry->grants->training) {
        if (ofSave != ofSaves) continue;
        outright_[skill] = std::max(outright_[skill], tier);
        firstTrainedAt_[skill] = std::min(firstTrainedAt_[skill], taken.step);
      }
    }
  }

  /// A choice with `held` depends on choices of lower tiers, even later ones, so each round uses the previous round's
  /// result.
  void findChoices() {
    const auto buildsOnOthers = [](const ChoiceState& choice) { return choice.training->held.has_value(); };
    for (Index round = 0; round < outcome_.rules().tiers.size(); ++round) {
      lastRound_ = std::exchange(choices_, {});
      for (Index step = 0; step < outcome_.steps.size(); ++step) {
        if (outcome_.steps[step].visible) addChoicesFrom(step);
      }
      if (std::ranges::none_of(choices_, buildsOnOthers)) break;
    }
  }

  void write(SheetWriter& writer) const {
    for (Index skill = 0; skill < skills_.size(); ++skill) {
      const Index tier = std::max(outright_[skill], chosenTier(choices_, skill));
      const auto buildsOnOwn = [&](const ChoiceState& choice) {
        return choice.training->only == TrainingChoice::Only::Trained && trains(choice, skill);
      };
      if (tier <= own_[skill] || (own_[skill] > 0 && std::ranges::none_of(choices_, buildsOnOwn))) continue;
      writer.set(keyOf(ofSaves_ ? "save" : "skill", skills_[skill].id), outcome_.rules().tiers[tier].id);
    }
  }

  [[nodiscard]] const std::vector<ChoiceState>& choices() const { return choices_; }

 private:
  static bool trains(const ChoiceState& choice, Index skill) {
    return std::ranges::contains(choice.answers, skill) && !std::ranges::contains(choice.duplicates, skill);
  }

  static Index chosenTier(const std::vector<ChoiceState>& choices, Index skill, Index below = UINT32_MAX) {
    Index tier = 0;
    for (const ChoiceState& choice : choices) {
      if (choice.training->tier < below && trains(choice, skill)) tier = std::max(tier, choice.training->tier);
    }
    return tier;
  }

  [[nodiscard]] bool isTrainedBy(Index step, Index skill) const {
    return own_[skill] > 0 || firstTrainedAt_[skill] <= step || chosenTier(choices_, skill) > 0;
  }

  [[nodiscard]] Objection whyBarred(Index step, const TrainingChoice& choice, Index skill) const {
    if (Objection excluded = exclusionOf(skill, choice, choices_)) return excluded;
    const bool trained = isTrainedBy(step, skill);
    if (choice.only == TrainingChoice::Only::Trained && !trained) return remark::kNeedsTraining;
    if (choice.only == TrainingChoice::Only::Untrained && trained) return remark::kAlreadyTrained;
    if (choice.held && std::max(outright_[skill], chosenTier(lastRound_, skill, choice.tier)) < *choice.held) {
      return remark::kNeedsTraining;
    }
    const auto givesIt = [&](const ChoiceState& earlier) {
      // A higher-tier choice with `held` may depend on this answer.
      const Index tier = earlier.training->tier;
      return trains(earlier, skill) && (earlier.training->held ? tier == choice.tier : tier >= choice.tier);
    };
    const bool isGiven = outright_[skill] >= choice.tier || std::ranges::any_of(choices_, givesIt);
    return isGiven && !(choice.replacesDuplicates && trained) ? Objection(remark::kAlreadyTrained) : std::nullopt;
  }

  /// Adds the step's own choices, or those of the entries picked at it.
  void addChoicesFrom(Index step) {
    if (const auto* const trained = outcome_.builder().steps[step].as<model::TrainedStep>()) {
      for (const TrainingChoice& choice : trained->choices) add(step, nullptr, choice);
    }
    if (host_ && !outcome_.steps[*host_].visible) return;
    for (const Taken& taken : outcome_.taken) {
      if (taken.step != step || !taken.entry->grants) continue;
      for (const TrainingChoice& choice : taken.entry->grants->trainingChoices) add(step, taken.entry, choice);
    }
  }

  void add(Index givenAt, const ruleset::CatalogEntry* entry, const TrainingChoice& choice) {
    if (choice.ofSaves != ofSaves_) return;
    ChoiceState state = openChoice(outcome_, givenAt, entry, choice);
    state.training = &choice;
    if (entry != nullptr) state.host = host_.value_or(givenAt);
    const Index step = std::max(givenAt, state.host);
    for (const Index skill : choice.from) {
      state.options.push_back({skill, &skills_[skill], whyBarred(step, choice, skill)});
    }
    takeAnswersOf(state, outcome_.answers, choice.insists);
    for (const Index skill : state.answers) {
      if (choice.replacesDuplicates && isTrainedBy(step, skill)) state.duplicates.push_back(skill);
    }
    choices_.push_back(state);
    if (!state.duplicates.empty()) addReplacement(step, state);
  }

  void addReplacement(Index step, const ChoiceState& original) {
    const TrainingChoice& choice = *original.training;
    ChoiceState state{.key = original.key + "/replacement",
                      .path = original.path,
                      .host = original.host,
                      .source = original.source,
                      .training = &choice,
                      .isReplacement = true,
                      .wanted = static_cast<int>(original.duplicates.size())};
    for (const Index skill : choice.replacementFrom) {
      const Objection barred =
          isTrainedBy(step, skill) ? remark::kAlreadyTrained : exclusionOf(skill, choice, choices_);
      state.options.push_back({skill, &skills_[skill], barred});
    }
    takeAnswersOf(state, outcome_.answers, true);
    choices_.push_back(std::move(state));
  }

  const Outcome& outcome_;
  bool ofSaves_;
  std::optional<Index> host_;  // The step at which the choices of all picks are made, if there is one.
  const ruleset::Declared<ruleset::Skill>& skills_;
  std::vector<Index> own_, outright_;  // Tier indexes, one for each skill.
  std::vector<Index> firstTrainedAt_;  // Step indexes, one for each skill.
  std::vector<ChoiceState> choices_, lastRound_;
};

}  // namespace

ChoiceState openChoice(const Outcome& outcome, Index at, const ruleset::CatalogEntry* entry,
                       const model::OpenChoice& choice) {
  const model::Step& step = outcome.builder().steps[at];
  const ruleset::Declaration* const source = entry;
  return {.key = text::concat({step.id, "/", entry != nullptr ? entry->id : "", "/", choice.id}),
          .path = text::concat({step.id, "/", choice.id}),
          .host = at,
          .source = source != nullptr ? source : &step,
          .wanted = choice.countFrom
                        ? text::floorWithin(outcome.sheet.readWithoutLive(*choice.countFrom), 0, choice.max)
                        : choice.count};
}

Objection exclusionOf(Index option, const model::OpenChoice& choice, const std::vector<ChoiceState>& earlier) {
  for (const ChoiceState& other : earlier) {
    if (std::ranges::contains(choice.excludes, other.path) && std::ranges::contains(other.answers, option)) {
      return remark::kExcluded;
    }
  }
  return std::nullopt;
}

void findAbilityChoices(Outcome& outcome) {
  const std::optional<Index> host = firstStepOfKind(outcome, model::StepKind::Abilities);
  if (host && !outcome.steps[*host].visible) return;
  for (const Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const model::AbilityChoice& choice : taken.entry->grants->abilityChoices) {
      ChoiceState state = openChoice(outcome, taken.step, taken.entry, choice);
      state.increase = &choice;
      state.host = host.value_or(taken.step);
      for (const Index at : choice.from) {
        const ruleset::Ability& ability = outcome.rules().abilities[at];
        if (ability.value.empty()) state.options.push_back({at, &ability, exclusionOf(at, choice, outcome.choices)});
      }
      takeAnswersOf(state, outcome.answers, choice.insists);
      outcome.choices.push_back(std::move(state));
    }
  }
}

void train(Outcome& outcome, SheetWriter& writer) {
  for (const bool ofSaves : {false, true}) {
    Trainer trainer(outcome, writer, ofSaves);
    trainer.findChoices();
    trainer.write(writer);
    outcome.choices.insert(outcome.choices.end(), trainer.choices().begin(), trainer.choices().end());
  }
}

std::vector<std::string> idsAfterChoosing(const Outcome& outcome, const ChoiceState& choice,
                                          const ChoiceState::Option& option) {
  std::vector<std::string> ids;
  if (choice.wanted > 1) ids = storedAt(outcome.answers.*choice.store(), choice.key);
  if (choice.entries != nullptr) std::erase(ids, option.declared->id);
  ids.push_back(option.declared->id);
  return ids;
}

Objection objectionToChoose(const Outcome& outcome, const ChoiceState& choice, const ChoiceState::Option& option) {
  if (option.barred) return option.barred;
  if (!repeats(choice) && std::ranges::contains(choice.answers, option.index)) return remark::kAlreadyChosen;
  if (choice.wanted != 1 && std::cmp_equal(choice.answers.size(), choice.wanted)) {
    return remark::kFull(choice.wanted);
  }
  if (choice.entries != nullptr) {
    const std::vector<Pick> after = countedIn(outcome, choice, idsAfterChoosing(outcome, choice, option));
    return std::ranges::find(after, option.index, &Pick::entry)->dropped;
  }
  const std::optional<int> upTo = choice.increase != nullptr ? choice.increase->upTo : std::nullopt;
  if (upTo && outcome.scores[option.index].total >= *upTo) return remark::kAtTop(*upTo);
  return std::nullopt;
}

}  // namespace bombowa::engine::builder
