#include "builder/choices.h"

#include <algorithm>

#include "builder/messages.h"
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

ChoiceState openChoice(const Outcome& outcome, const Taken& taken, const model::OpenChoice& choice) {
  const std::string& step = outcome.builder().steps[taken.step].id;
  return {.key = text::concat({step, "/", taken.entry->id, "/", choice.id}),
          .path = text::concat({step, "/", choice.id}),
          .host = taken.step,
          .source = taken.entry,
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

const ById<std::vector<std::string>>& storeOf(const Answers& answers, const ChoiceState& choice) {
  return choice.increase != nullptr ? answers.abilityChoices : answers.trainedChoices;
}

bool repeats(const ChoiceState& choice) { return choice.increase != nullptr && choice.increase->repeats; }

/// Works out which of a choice's stored answers still apply.
void takeAnswersOf(ChoiceState& choice, const Answers& answers, bool insists) {
  const auto isOpen = [](const ChoiceState::Option& option) { return !option.barred; };
  if (!insists)
    choice.wanted = std::min(choice.wanted, static_cast<int>(std::ranges::count_if(choice.options, isOpen)));
  for (const std::string& id : storedAt(storeOf(answers, choice), choice.key)) {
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
      for (const Taken& taken : outcome_.taken) {
        if (!taken.entry->grants) continue;
        for (const TrainingChoice& choice : taken.entry->grants->trainingChoices) {
          if (choice.ofSaves == ofSaves_) add(taken, choice);
        }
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

  void add(const Taken& taken, const TrainingChoice& choice) {
    ChoiceState state = openChoice(outcome_, taken, choice);
    state.training = &choice;
    for (const Index skill : choice.from) {
      state.options.push_back({skill, &skills_[skill], whyBarred(taken.step, choice, skill)});
    }
    takeAnswersOf(state, outcome_.answers, choice.insists);
    for (const Index skill : state.answers) {
      if (choice.replacesDuplicates && isTrainedBy(taken.step, skill)) state.duplicates.push_back(skill);
    }
    choices_.push_back(state);
    if (!state.duplicates.empty()) addReplacement(taken, state);
  }

  void addReplacement(const Taken& taken, const ChoiceState& original) {
    const TrainingChoice& choice = *original.training;
    ChoiceState state = openChoice(outcome_, taken, choice);
    state.key += "/replacement";
    state.training = &choice;
    state.isReplacement = true;
    state.wanted = static_cast<int>(original.duplicates.size());
    for (const Index skill : choice.replacementFrom) {
      const Objection barred =
          isTrainedBy(taken.step, skill) ? remark::kAlreadyTrained : exclusionOf(skill, choice, choices_);
      state.options.push_back({skill, &skills_[skill], barred});
    }
    takeAnswersOf(state, outcome_.answers, true);
    choices_.push_back(std::move(state));
  }

  const Outcome& outcome_;
  bool ofSaves_;
  const ruleset::Declared<ruleset::Skill>& skills_;
  std::vector<Index> own_, outright_;  // Tier indexes, one for each skill.
  std::vector<Index> firstTrainedAt_;  // Step indexes, one for each skill.
  std::vector<ChoiceState> choices_, lastRound_;
};

}  // namespace

void findAbilityChoices(Outcome& outcome) {
  const std::optional<Index> host = firstStepOfKind(outcome, model::StepKind::Abilities);
  if (host && !outcome.steps[*host].visible) return;
  for (const Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const model::AbilityChoice& choice : taken.entry->grants->abilityChoices) {
      ChoiceState state = openChoice(outcome, taken, choice);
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
  // A `trained` step takes over every training choice, and that kind of step is not simulated.
  const bool choicesRun = !firstStepOfKind(outcome, model::StepKind::Trained);
  for (const bool ofSaves : {false, true}) {
    Trainer trainer(outcome, writer, ofSaves);
    if (choicesRun) trainer.findChoices();
    trainer.write(writer);
    outcome.choices.insert(outcome.choices.end(), trainer.choices().begin(), trainer.choices().end());
  }
}

std::vector<std::string> idsAfterChoosing(const Outcome& outcome, const ChoiceState& choice,
                                          const ChoiceState::Option& option) {
  std::vector<std::string> ids;
  if (choice.wanted > 1) ids = storedAt(storeOf(outcome.answers, choice), choice.key);
  ids.push_back(option.declared->id);
  return ids;
}

Objection objectionToChoose(const Outcome& outcome, const ChoiceState& choice, const ChoiceState::Option& option) {
  if (option.barred) return option.barred;
  if (!repeats(choice) && std::ranges::contains(choice.answers, option.index)) return remark::kAlreadyChosen;
  if (choice.wanted != 1 && std::cmp_equal(choice.answers.size(), choice.wanted)) {
    return remark::kFull(choice.wanted);
  }
  const std::optional<int> upTo = choice.increase != nullptr ? choice.increase->upTo : std::nullopt;
  if (upTo && outcome.scores[option.index].total >= *upTo) return remark::kAtTop(*upTo);
  return std::nullopt;
}

}  // namespace bombowa::engine::builder
