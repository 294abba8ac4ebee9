#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {

void readFieldsStep(Reading& reading, Index at, const Node& node) {
  using Question = FieldsStep::Question;
  Context& context = reading.context;
  FieldsStep step{.totalMax = node["total"]["max"].maybeInteger()};
  for (const Index field : context.resolveEach(node["fields"], reading.sheet.fields, "fields")) {
    if (!std::ranges::contains(step.questions, field, &Question::field)) step.questions.push_back({.field = field});
    reading.steps[at].changed.add(Footprint::Part::Field, field);
  }
  const auto questionOf = [&](const Name& name, FieldTypes types = {}) -> Question* {
    const std::optional<Index> field = reading.scope.field(name, types);
    if (!field) return nullptr;
    const auto found = std::ranges::find(step.questions, *field, &Question::field);
    if (found != step.questions.end()) return &*found;
    reportNotOfStep(context, name, node, "fields");
    return nullptr;
  };

  for (const Node name : node["optional"]) {
    if (Question* const question = questionOf(name)) question->optional = true;
  }
  for (const Node name : node["unansweredAtDefault"]) {
    Question* const question = questionOf(name);
    if (question == nullptr) continue;
    question->unansweredAtDefault = true;
    const Node declared = context.root()[reading.isParty() ? "party" : "sheet"]["fields"].at(question->field);
    if (declared["default"].absent()) context.report(problem::kNoDefaultToLeave(name.json()), name);
  }
  for (const Node member : node["shownWhen"]) {
    const ValueRef when = reading.ref(member);
    if (Question* const question = questionOf(Name::keyOf(member))) question->shownWhen = when;
  }
  for (const Node name : node["total"]["fields"]) {
    if (Question* const question = questionOf(name, {FieldType::Number})) question->inTotal = true;
  }
  context.reportRepeats(problem::kRepeated, node["total"]["fields"]);
  reading.builder.steps[at].body = std::move(step);
}

}  // namespace bombowa::ruleset::builder
