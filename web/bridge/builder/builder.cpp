#include <emscripten/bind.h>

#include "bridge/builder/view.h"
#include "bridge/table.h"

namespace bombowa::bridge {
namespace {

using engine::Result;
using engine::Table;
using engine::builder::Subject;

Result<Subject> subjectOf(const Table& table, std::string_view whoJson) {
  if (whoJson == R"("$party")") return Subject{.kind = Subject::Kind::Party};
  if (whoJson == R"("$new")") return Subject{.kind = Subject::Kind::NewCharacter};
  return placeOf(table, whoJson).transform([](std::size_t place) { return Subject{.place = place}; });
}

Result<Subject> builtSubjectOf(const Table& table, std::string_view whoJson) {
  const Result<Subject> subject = subjectOf(table, whoJson);
  return !subject || hasBuilder(table, *subject) ? subject : engine::fail(engine::Fault::NoBuilder);
}

std::string builderView(const Table& table, const std::string& whoJson) {
  return replyOf(subjectOf(table, whoJson), [&](json::Writer& out, const Subject& subject) {
    if (hasBuilder(table, subject)) {
      writeBuilderView(out, table.rules(), workOn(table, subject));
    } else {
      out.null();
    }
  });
}

/// "none", "ready" or "draft": for a button, which need not work out the steps.
std::string builderStatus(const Table& table, const std::string& whoJson) {
  const Result<Subject> subject = builtSubjectOf(table, whoJson);
  if (!subject) return "none";
  return hasDraft(table, *subject) ? "draft" : "ready";
}

std::string answerBuilder(Table& table, const std::string& whoJson, const std::string& answerJson) {
  const Result<Subject> subject = builtSubjectOf(table, whoJson);
  if (!subject) return refusalOf(subject.error());
  return replyOf(engine::readJson(answerJson, engine::builder::readAction),
                 [&](json::Writer& out, const auto& action) { writeRemark(out, act(table, *subject, action)); });
}

std::string finishBuilder(Table& table, const std::string& whoJson) {
  return replyOf(
      builtSubjectOf(table, whoJson).and_then([&](const Subject& subject) { return finish(table, subject); }));
}

std::string discardBuilder(Table& table, const std::string& whoJson) {
  return replyOf(subjectOf(table, whoJson).transform([&](const Subject& subject) { discard(table, subject); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(builder) {
  emscripten::function("builderView", &builderView);
  emscripten::function("builderStatus", &builderStatus);
  emscripten::function("builderAnswer", &answerBuilder);
  emscripten::function("builderFinish", &finishBuilder);
  emscripten::function("builderDiscard", &discardBuilder);
}

}  // namespace bombowa::bridge
