#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

class ChoiceLinkChecker {
 public:
  explicit ChoiceLinkChecker(Reading& reading)
      : reading_(reading),
        context_(reading.context),
        stepsInDoubt_(reading.stepsInDoubt || context_.isDamaged(&reading.builder.steps)) {}

  void checkStep(Index at) {
    const Step& step = reading_.builder.steps[at];
    const StepNotes& notes = reading_.steps[at];
    const bool picks = step.kind == StepKind::Catalog && notes.catalog;
    const ChoiceNotes& choices = picks ? reading_.catalogs[*notes.catalog].choices : notes.choices;
    // Check a catalog only at the first step that uses it. If it passes there, it passes at the later ones.
    const bool isFirstUse = !picks || reading_.firstStep(StepKind::Catalog, notes.catalog) == at;
    if (choices.incomplete) partlyKnown_.insert(step.id);
    std::set<std::string_view> ids;
    for (const ChoiceNote& note : choices.all) {
      if (isFirstUse) {
        for (const Node path : note.node["excludeChoices"]) checkExclusion(path, note);
      }
      const Node id = note.node["id"];
      const bool isRepeat = id && !ids.insert(id.string()).second;
      if (isRepeat) context_.report(problem::kDuplicateId(id.json(), step.id), id);
      if (isRepeat || isInDoubt(id)) partlyKnown_.insert(step.id);
      if (id) earlier_.push_back({text::concat({step.id, "/", id.string()}), &note});
    }
  }

 private:
  struct Earlier {
    std::string path;
    const ChoiceNote* note = nullptr;
  };

  void checkExclusion(const Node& path, const ChoiceNote& owner) {
    const Name name(path, owner.node["excludeChoices"]);
    const auto [stepName, choiceName] = halvesOf(name);
    std::vector<std::string_view> fitting;
    for (const auto& [other, note] : earlier_) {
      if (note->sort != owner.sort && !note->sort.empty() && !owner.sort.empty()) continue;
      context_.offer(name, other);
      fitting.push_back(other);
      if (other != name.text) continue;
      reading_.step(stepName);
      context_.noteUse(choiceName, note->node["id"].span());
      return;
    }
    if (!path || stepsInDoubt_ || partlyKnown_.contains(stepName.text)) return;
    if (Diagnostic* const diagnostic =
            context_.report(problem::kNoEarlierChoice(path.json(), listed(fitting)), name.spot)) {
      diagnostic->nearest = context_.findings().suggest(name.text, fitting);
    }
  }

  Reading& reading_;
  Context& context_;
  bool stepsInDoubt_;
  std::vector<Earlier> earlier_;
  std::set<std::string_view> partlyKnown_;  // Steps that may have choices which could not be read.
};

}  // namespace

void checkChoiceLinks(Reading& reading) {
  ChoiceLinkChecker checker(reading);
  for (Index at = 0; at < reading.steps.size(); ++at) checker.checkStep(at);
}

}  // namespace bombowa::ruleset::builder
