#include "engine/scoreboard/console.h"

#include <array>

#include "text/strings.h"

namespace bombowa::scoreboard {

Console::Console(std::initializer_list<std::string_view> setUp, std::vector<std::string> players, BoardOptions options)
    : world_(std::move(players)), board_(world_, options) {
  run(setUp);
}

void Console::run(std::initializer_list<std::string_view> commands) {
  for (const std::string_view command : commands) {
    const Outcome outcome = board_.run(command);
    CHECK_MESSAGE(outcome.ok, text::concat({command, ": ", messageOf(outcome.failure.value_or(Failure{})).english()}));
  }
}

void Console::define(std::string_view id, std::string_view file) {
  for (const Diagnostic& mistake : board_.define(std::array{FunctionFile{.id = id, .text = file}})) {
    FAIL_CHECK(text::concat({id, ":", std::to_string(mistake.line), ": ", messageOf(mistake.failure).english()}));
  }
}

std::int64_t Console::value(std::string_view command) {
  const Outcome outcome = board_.run(command);
  return outcome.ok ? outcome.value : kNone;
}

Failure Console::failure(std::string_view command) {
  const Outcome outcome = board_.run(command);
  CHECK_MESSAGE(!outcome.ok, std::string(command));
  return outcome.failure.value_or(Failure{});
}

std::string Console::output(std::string_view command) {
  std::vector<std::string> lines;
  for (const OutputLine& line : board_.run(command).output) lines.push_back(line.text.plain());
  return text::join(lines, "\n");
}

std::string Console::names(std::string_view selector) {
  const std::string said = output(text::concat({"say :", selector}));
  return said.substr(said.find(':') + 1);
}

std::int64_t Console::score(std::string_view holder, std::string_view objective) const {
  const auto found = board_.score(holder, objective);
  return found ? *found : kNone;
}

}  // namespace bombowa::scoreboard
