#include "commands/clock_command.h"

#include <algorithm>
#include <array>

#include "base/plain_text.h"
#include "checks/messages.h"
#include "commands/messages.h"
#include "rules/clocks.h"
#include "rules/messages.h"
#include "tags/misspelling.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

Phrase fillText(const Clock& clock) { return std::to_string(clock.filled) + "/" + std::to_string(clock.size); }

Outcome start(const ruleset::Clocks& rules, Clocks& clocks, std::string_view name, int size) {
  return startClock(rules, clocks, name, size).transform(fillText);
}

Outcome tick(const ruleset::Clocks& /*rules*/, Clocks& clocks, std::string_view name, int segments) {
  return tickClock(clocks, name, segments).transform(fillText);
}

Outcome clear(const ruleset::Clocks& /*rules*/, Clocks& clocks, std::string_view name, int /*number*/) {
  return clearClock(clocks, name).transform([] { return Phrase(digest::kCleared); });
}

constexpr std::array kActions{
    ClockAction{{"size", Takes::ClockSize},
                start,
                {"Starts an empty clock with that many segments.", "Tworzy pusty zegar o podanej liczbie segmentów."}},
    ClockAction{{"tick", Takes::Integer},
                tick,
                {"Fills segments. A negative number empties them.", "Wypełnia segmenty. Liczba ujemna je opróżnia."}},
    ClockAction{{"clear", Takes::Bare}, clear, {"Removes the clock.", "Usuwa zegar."}},
};

std::optional<ClockRequest> parseClockRequest(const Attributes& attributes) {
  ClockRequest request{.name = std::string(attributes.trimmed(kClockName.key))};
  if (attributes.count(kClockName.key) != 1 || !isLegalClockName(request.name)) return std::nullopt;
  for (const ClockAction& action : kActions) {
    if (!action.askedIn(attributes)) continue;
    if (request.action != nullptr) return std::nullopt;
    request.action = &action;
    if (action.parameter.takes == Takes::Bare) continue;
    request.number = tagInteger(attributes.trimmed(action.parameter.key));
    if (!request.number || attributes.count(action.parameter.key) > 1) return std::nullopt;
  }
  return request.action ? std::optional{request} : std::nullopt;
}

Failure clockGrammarHint(const Attributes& attributes) {
  if (attributes.hasCurlyQuotes()) return {fault::kCurlyQuotes};
  const std::string_view name = attributes.trimmed(kClockName.key);
  if (!name.empty() && !isLegalClockName(name)) return {fault::kBadClockName};
  std::vector<std::string> forms;
  for (const ClockAction& action : kActions) {
    if (auto unreadable = unreadableNumber(action.parameter, attributes)) return *unreadable;
    forms.push_back(syntaxOf(action));
  }
  return {fault::kUsage(Phrase::syntax(text::join(forms, " ")))};
}

std::optional<Failure> hintFor(const Phrase& reason, std::string_view name, const std::optional<ruleset::Clocks>& rules,
                               const Clocks& clocks) {
  std::vector<Offer> offers;
  if (reason == reason::kUnknownClock) {
    for (const Clock& clock : clocks) offers.push_back({clock.name});
    return unknownName(kClockName.key, name, offers);
  }
  if (reason != reason::kSizeNotAllowed) return std::nullopt;
  for (const int size : rules->sizes) offers.push_back({std::to_string(size)});
  return unknownName("size", "", offers);
}

/// Builds the result of a clock tag. `request` is null if the tag could not be parsed.
CommandResult clockResult(const ClockRequest* request, const Outcome& outcome) {
  CommandResult result{.receipt = {.kind = TagKind::Clock}};
  if (request != nullptr) {
    const auto number = request->number.transform([](int known) { return std::to_string(known); });
    result.receipt.entries = {{"name", request->name}, {std::string(request->action->parameter.key), number}};
  }
  result.finish(Phrase::joined({digest::kClock, result.receipt["name"]}, " "), outcome);
  return result;
}

}  // namespace

bool ClockAction::askedIn(const Attributes& attributes) const {
  return parameter.takes == Takes::Bare ? attributes.hasBareWord(parameter.key) : attributes.count(parameter.key) > 0;
}

std::span<const ClockAction> clockActions() { return kActions; }

std::string syntaxOf(const ClockAction& action) {
  return syntaxOf("[clock:", std::array{kClockName, action.parameter});
}

CommandResult runClockRequest(const std::optional<ruleset::Clocks>& rules, Clocks& clocks,
                              const ClockRequest& request) {
  if (!rules) return clockResult(&request, refuse(reason::kClocksDisabled));
  CommandResult result =
      clockResult(&request, request.action->apply(*rules, clocks, request.name, request.number.value_or(0)));
  result.hint = hintFor(result.refusal, request.name, rules, clocks);
  return result;
}

CommandResult runClockTag(const std::optional<ruleset::Clocks>& rules, Clocks& clocks, std::string_view body,
                          std::size_t earlierTags) {
  const Attributes attributes(body);
  const std::optional<ClockRequest> request = parseClockRequest(attributes);
  if (earlierTags >= kMostTagsOfAKind)
    return clockResult(request ? &*request : nullptr, refuse(reason::kTooManyCommands));
  CommandResult result = request ? runClockRequest(rules, clocks, *request)
                                 : clockResult(nullptr, refuse(rules ? reason::kBadCommand : reason::kClocksDisabled));
  if (result.refusal == reason::kBadCommand) result.hint = clockGrammarHint(attributes);
  if (result.refusal == reason::kUnknownClock && attributes.hasCurlyQuotes())
    result.hint = Failure{fault::kCurlyQuotes};
  if (!result.hint) result.hint = cutValue(attributes);
  return result;
}

}  // namespace bombowa::engine
