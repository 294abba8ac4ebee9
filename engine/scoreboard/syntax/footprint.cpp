#include "scoreboard/syntax/footprint.h"

namespace bombowa::scoreboard {
namespace {

template <class T>
std::size_t bytesOf(const std::vector<T>& items) {
  return items.capacity() * sizeof(T);
}

std::size_t selectorBytes(const Targets& targets) {
  if (!targets.selector) return 0;
  const Selector& selector = *targets.selector;
  return sizeof(Selector) + bytesOf(selector.teams) + bytesOf(selector.tags) + bytesOf(selector.names) +
         bytesOf(selector.types) + bytesOf(selector.scores);
}

std::size_t bytesBehind(const Argument& argument) {
  std::size_t bytes = 0;
  if (const auto* targets = std::get_if<Targets>(&argument)) bytes = selectorBytes(*targets);
  if (const auto* list = std::get_if<std::vector<Targets>>(&argument)) {
    bytes = bytesOf(*list);
    for (const Targets& targets : *list) bytes += selectorBytes(targets);
  }
  if (const auto* text = std::get_if<Text>(&argument)) {
    bytes = bytesOf(*text);
    for (const TextPart& part : *text) bytes += selectorBytes(part.targets);
  }
  return bytes;
}

std::size_t bytesBehind(const Step& step) {
  std::size_t bytes = step.length + bytesOf(step.arguments);
  for (const Argument& argument : step.arguments) bytes += bytesBehind(argument);
  return bytes;
}

}  // namespace

std::size_t footprintOf(const Command& command) {
  std::size_t bytes = sizeof(Command) + bytesOf(command.clauses) + bytesBehind(command.action);
  for (const Step& clause : command.clauses) bytes += bytesBehind(clause);
  return bytes;
}

}  // namespace bombowa::scoreboard
