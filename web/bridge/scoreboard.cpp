#include "bridge/scoreboard.h"

#include <emscripten/bind.h>

#include "bridge/language.h"
#include "bridge/reply.h"
#include "bridge/scoreboard_json.h"
#include "json/document.h"
#include "scoreboard/model/arithmetic.h"
#include "scoreboard/standalone.h"
#include "scoreboard/syntax/function_id.h"
#include "scoreboard/syntax/parser.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

constexpr std::string_view kBadArgument = "bad-argument";

std::string boardRefusal(const scoreboard::Failure& failure) {
  return refusal(codeOf(failure.problem), messageOf(failure, translation()));
}

/// A ScoreboardHandle, or the text of a refusal.
emscripten::val openScoreboard(const std::string& optionsJson) {
  const auto options = json::Document::parse(optionsJson);
  const auto board = scoreboard::openStandalone(options ? options->root() : json::Value());
  return board ? emscripten::val(ScoreboardHandle(*board)) : emscripten::val(boardRefusal(board.error()));
}

}  // namespace

std::string ScoreboardHandle::run(const std::string& command) {
  return answer([&](json::Writer& out) { writeOutcome(out, board_->run(command, translation()), command); });
}

std::string ScoreboardHandle::record(const std::string& player, const std::string& criterion, double amount) {
  const int whole = text::floorWithin(amount, scoreboard::kLowestScore, scoreboard::kHighestScore);
  if (whole != amount)
    return refusal(kBadArgument, translation()("amount must be a whole number that fits in 32 bits."));
  const auto failure = board_->recordByName(player, criterion, whole);
  return failure ? boardRefusal(*failure) : done();
}

std::string ScoreboardHandle::define(const std::string& functionsJson) {
  const auto functions = json::Document::parse(functionsJson);
  const auto files = scoreboard::functionFilesIn(functions ? functions->root() : json::Value());
  if (!files) return boardRefusal(files.error());
  return answer([&](json::Writer& out) { writeFunctionDiagnostics(out, board_->define(*files)); });
}

std::string ScoreboardHandle::score(const std::string& holder, const std::string& objective) const {
  return answer([&](json::Writer& out) { out.value(board_->score(holder, objective)); });
}

std::string ScoreboardHandle::objectives() const {
  return answer([&](json::Writer& out) { out.array(board_->objectives()); });
}

std::string ScoreboardHandle::scores(const std::string& objective) const {
  return answer([&](json::Writer& out) {
    out.array(board_->scores(objective), [&](const auto& row) {
      out.object([&] { out.member("holder", row.first).member("value", row.second); });
    });
  });
}

std::string ScoreboardHandle::sidebar(const std::string& viewer) const {
  return answer([&](json::Writer& out) {
    out.array(board_->sidebar(viewer).value_or(scoreboard::Sidebar{}).rows, [&](const scoreboard::SidebarRow& row) {
      out.object([&] { out.member("holder", row.holder).member("value", row.value); });
    });
  });
}

std::string ScoreboardHandle::display(const std::string& viewer) const {
  return answer([&](json::Writer& out) { writeDisplay(out, board_->display(viewer)); });
}

std::string ScoreboardHandle::nameTags(const std::string& viewer) const {
  return answer([&](json::Writer& out) { writeNameTags(out, board_->nameTags(viewer)); });
}

std::string ScoreboardHandle::deathMessages(const std::string& viewer) const {
  return answer([&](json::Writer& out) { writeDeathMessages(out, board_->deathMessages(viewer)); });
}

std::string ScoreboardHandle::complete(const std::string& typed) const {
  return answer([&](json::Writer& out) { writeCompletion(out, board_->complete(typed), typed); });
}

std::string ScoreboardHandle::diagnostics() const {
  return answer([&](json::Writer& out) { writeFunctionDiagnostics(out, board_->diagnostics()); });
}

std::string ScoreboardHandle::missingFunctions() const {
  return answer([&](json::Writer& out) { out.array(board_->missingFunctions()); });
}

EMSCRIPTEN_BINDINGS(scoreboard) {
  emscripten::class_<ScoreboardHandle>("ScoreboardHandle")
      .function("run", &ScoreboardHandle::run)
      .function("record", &ScoreboardHandle::record)
      .function("define", &ScoreboardHandle::define)
      .function("score", &ScoreboardHandle::score)
      .function("objectives", &ScoreboardHandle::objectives)
      .function("scores", &ScoreboardHandle::scores)
      .function("sidebar", &ScoreboardHandle::sidebar)
      .function("display", &ScoreboardHandle::display)
      .function("nameTags", &ScoreboardHandle::nameTags)
      .function("deathMessages", &ScoreboardHandle::deathMessages)
      .function("complete", &ScoreboardHandle::complete)
      .function("diagnostics", &ScoreboardHandle::diagnostics)
      .function("missingFunctions", &ScoreboardHandle::missingFunctions)
      .function(
          "mostCommandBytes", +[](const ScoreboardHandle&) { return static_cast<int>(scoreboard::kMaxCommandBytes); })
      .function("revision", &ScoreboardHandle::revision)
      .function(
          "functionId",
          +[](const ScoreboardHandle&, const std::string& path) { return scoreboard::functionIdOfPath(path); });
  emscripten::function("openScoreboard", &openScoreboard);
}

}  // namespace bombowa::bridge
