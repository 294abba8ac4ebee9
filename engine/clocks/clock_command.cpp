#include "clocks/clock_command.h"

#include <algorithm>
#include <array>

#include "tags/misspelling.h"
#include "tags/plain_text.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using Outcome = ClockAction::Outcome;

constexpr std::string_view kBadCommand = "bad-command";
constexpr std::string_view kUnknownClock = "unknown-clock";
constexpr std::string_view kSizeNotAllowed = "size-not-allowed";

Clocks::iterator findClock(Clocks& clocks, std::string_view name) {
  return std::ranges::find_if(clocks, [&](const Clock& clock) { return text::sameName(clock.name, name); });
}

std::string fillText(const Clock& clock) { return std::to_string(clock.filled) + "/" + std::to_string(clock.size); }

Outcome createClock(const ruleset::Clocks& rules, Clocks& clocks, std::string_view name, int size) {
  if (!std::ranges::contains(rules.sizes, size)) return std::unexpected(kSizeNotAllowed);
  if (findClock(clocks, name) != clocks.end()) return std::unexpected("name-exists");
  if (std::cmp_greater_equal(clocks.size(), rules.max)) return std::unexpected("max-clocks");
  return fillText(clocks.emplace_back(std::string(name), size));
}

Outcome tickClock(const ruleset::Clocks& /*rules*/, Clocks& clocks, std::string_view name, int segments) {
  const auto clock = findClock(clocks, name);
  if (clock == clocks.end()) return std::unexpected(kUnknownClock);
  clock->filled = std::clamp(clock->filled + segments, 0, clock->size);
  return fillText(*clock);
}

Outcome clearClock(const ruleset::Clocks& /*rules*/, Clocks& clocks, std::string_view name, int /*number*/) {
  const auto clock = findClock(clocks, name);
  if (clock == clocks.end()) return std::unexpected(kUnknownClock);
  clocks.erase(clock);
  return Phrase::of("cleared");
}

constexpr std::array kActions{
    ClockAction{{"size", Takes::ClockSize}, createClock, "Starts an empty clock with that many segments."},
    ClockAction{{"tick", Takes::Integer}, tickClock, "Fills segments. A negative number empties them."},
    ClockAction{{"clear", Takes::Bare}, clearClock, "Removes the clock."},
};

struct ClockRequest {
  std::string_view name;
  const ClockAction* action = nullptr;
  std::optional<int> number;
};

std::optional<ClockRequest> parseClockRequest(const Attributes& attributes) {
  ClockRequest request{.name = attributes.trimmed(kClockName.key)};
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
  if (attributes.hasCurlyQuotes()) return {Fault::CurlyQuotes};
  const std::string_view name = attributes.trimmed(kClockName.key);
  if (!name.empty() && !isLegalClockName(name)) return {Fault::BadClockName};
  std::vector<std::string> forms;
  for (const ClockAction& action : kActions) {
    if (auto unreadable = unreadableNumber(action.parameter, attributes)) return *unreadable;
    forms.push_back(syntaxOf(action));
  }
  return {Fault::Usage, {text::join(forms, " ")}};
}

std::optional<Failure> hintFor(std::string_view reason, const Attributes& attributes,
                               const std::optional<ruleset::Clocks>& rules, const Clocks& clocks) {
  if (reason == kBadCommand) return clockGrammarHint(attributes);
  std::vector<Offer> offers;
  if (reason == kUnknownClock) {
    if (attributes.hasCurlyQuotes()) return Failure{Fault::CurlyQuotes};
    for (const Clock& clock : clocks) offers.push_back({clock.name});
    return unknownName(kClockName.key, attributes.trimmed(kClockName.key), offers);
  }
  if (reason != kSizeNotAllowed) return std::nullopt;
  for (const int size : rules->sizes) offers.push_back({std::to_string(size)});
  return unknownName("size", "", offers);
}

}  // namespace

bool ClockAction::askedIn(const Attributes& attributes) const {
  return parameter.takes == Takes::Bare ? attributes.hasBareWord(parameter.key) : attributes.count(parameter.key) > 0;
}

std::span<const ClockAction> clockActions() { return kActions; }

std::string syntaxOf(const ClockAction& action) {
  return syntaxOf("[clock:", std::array{kClockName, action.parameter});
}

bool isLegalClockName(std::string_view name) {
  constexpr std::size_t kLongestClockName = 100;
  return !name.empty() && text::utf16Length(name) <= kLongestClockName && !name.contains("{{") &&
         !name.contains("}}") && std::ranges::none_of(text::codePoints(name), breaksTag);
}

CommandResult runClockTag(const std::optional<ruleset::Clocks>& rules, Clocks& clocks, std::string_view body,
                          std::size_t earlierTags) {
  const Attributes attributes(body);
  const std::optional<ClockRequest> request = parseClockRequest(attributes);
  const Outcome outcome = [&]() -> Outcome {
    if (earlierTags >= kMostTagsOfAKind) return std::unexpected("too-many-commands");
    if (!rules) return std::unexpected("clocks-disabled");
    if (!request) return std::unexpected(kBadCommand);
    return request->action->apply(*rules, clocks, request->name, request->number.value_or(0));
  }();

  CommandResult result{.receipt = {.kind = TagKind::Clock}};
  if (request) {
    const auto number = request->number.transform([](int known) { return std::to_string(known); });
    result.receipt.entries = {{"name", std::string(request->name)},
                              {std::string(request->action->parameter.key), number}};
  }
  Phrase asked = Phrase::joined({Phrase::of("clock"), result.receipt["name"]}, " ");
  if (outcome) {
    result.succeed(std::move(asked), *outcome);
  } else {
    result.refuse(std::move(asked), outcome.error());
    result.hint = hintFor(outcome.error(), attributes, rules, clocks);
  }
  return result;
}

}  // namespace bombowa::engine
