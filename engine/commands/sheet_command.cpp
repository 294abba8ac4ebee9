#include "commands/sheet_command.h"

#include <algorithm>
#include <array>

#include "commands/effects.h"
#include "commands/hints.h"
#include "commands/operations.h"
#include "party/party.h"
#include "table/record.h"
#include "table/who.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

struct Targets {
  std::vector<std::size_t> characters;
  std::string name;  ///< For the receipt.
};

std::expected<Targets, Refusal> targetsOf(const TableState& state, std::string_view who, std::size_t actor) {
  if (!who.empty() && characterKey(who) == "party") {
    if (state.characters.empty()) return refuse(Reason::UnknownCharacter);
    return Targets{partyMembers(state.characters), "party"};
  }
  const auto found = who.empty() ? actor : findCharacter(state.characters, who);
  if (!found && found.error() == NoCharacter::Ambiguous) return refuse(Reason::AmbiguousCharacter);
  if (!found || *found >= state.characters.size()) return refuse(Reason::UnknownCharacter);
  return Targets{{*found}, state.characters[*found].name};
}

std::string cutToAValue(std::string_view now) { return std::string(text::cutUtf16(now, kLongestValue)); }

Outcome applyTo(const TableState& state, const Request& request, Character& character) {
  Outcome outcome = request.operation->apply(*state.rules, request, character);
  if (outcome && !request.operation->changesBuild) outcome = outcome->through(cutToAValue);
  return outcome;
}

/// Refusals are the part that must not be missed, so successes give way when the text is too long.
Phrase groupText(std::span<const Phrase> successes, std::span<const Phrase> refusals) {
  const auto keeping = [&](std::size_t count) {
    std::vector<Phrase> parts(std::from_range, successes.first(count));
    if (count < successes.size()) {
      parts.push_back(Phrase::of("and {0} more", {std::to_string(successes.size() - count)}));
    }
    parts.append_range(refusals);
    return Phrase::joined(std::move(parts), "; ");
  };
  for (std::size_t count = successes.size(); count > 0; --count) {
    if (Phrase joined = keeping(count); text::utf16Length(joined.english()) <= kLongestResult) return joined;
  }
  return keeping(successes.size());
}

Outcome applyToEach(TableState& state, const Request& request, const std::vector<std::size_t>& targets) {
  std::vector<Phrase> successes;
  std::vector<Phrase> refusals;
  std::optional<Refusal> firstRefusal;
  for (const std::size_t target : targets) {
    Character& character = state.characters[target];
    const auto paid = request.operation->heedsPaid ? alreadyPaid(request, character.sheet) : std::nullopt;
    Outcome outcome = paid ? Outcome(*paid) : applyTo(state, request, character);
    if (targets.size() == 1) return outcome;
    if (outcome) {
      successes.push_back(Phrase::of("{0} {1}", {character.name, *outcome}));
    } else {
      refusals.push_back(refusedPhrase(character.name, reasonOf(outcome.error())));
      if (!firstRefusal) firstRefusal = outcome.error();
    }
  }
  if (successes.empty()) return std::unexpected(*firstRefusal);
  return groupText(successes, refusals);
}

bool leavesPoolOut(const Request& request) { return request.has("pool") && request.text("pool").empty(); }

/// Once the targets are known, `who` and a pool that was left out are rewritten to what they came to mean.
Outcome runOnCharacters(TableState& state, Request& request, std::string& who, std::size_t actor) {
  const auto targets = targetsOf(state, who, actor);
  if (!targets) return std::unexpected(targets.error());
  if (leavesPoolOut(request)) {
    const auto& combat = state.rules->combat;
    if (!combat || combat->healthIsTrack) return refuse(Reason::UnknownPool);
    request.rewrite("pool", state.rules->sheet.live.pools[combat->health].id);
  }
  who = targets->name;
  return applyToEach(state, request, targets->characters);
}

Outcome runOnPartySheet(TableState& state, const Request& request, std::string_view sheet, std::string_view who) {
  if (sheet != "party" || !state.party) return refuse(Reason::UnknownSheet);
  if (!who.empty()) return refuse(Reason::Malformed);
  if (!request.operation->onPartySheet) return refuse(Reason::NotAllowed);
  if (leavesPoolOut(request)) return refuse(Reason::UnknownPool);
  return applyTo(state, request, *state.party);
}

std::string trimmedText(std::string_view words) { return std::string(text::trim(words)); }

/// Such as "Ada spend spark". `operation` is null for a tag that is unparsed.
Phrase askedIn(const Receipt& receipt, const Operation* operation) {
  constexpr auto kTargets = std::to_array<std::string_view>(
      {"name", "pool", "track", "condition", "state", "field", "ability", "skill", "save", "rest", "days"});
  const auto target = std::ranges::find_first_of(kTargets, receipt.entries, {}, {}, &Receipt::Entry::key);
  const std::string_view named = target == kTargets.end() ? "" : receipt[*target];
  const bool byParty = receipt["sheet"] == "party" || receipt["who"] == "party";
  return Phrase::joined({byParty ? Phrase::of("party") : Phrase(receipt["who"]),
                         operation ? Phrase::of(operation->digest, {named}).through(trimmedText) : Phrase("sheet")},
                        " ");
}

}  // namespace

CommandResult runSheetTag(TableState& state, std::string_view body, std::size_t actor, std::size_t earlierTags) {
  const Attributes attributes(body, BareValue::UpToNextAttribute);
  const std::optional<std::string_view> sheet = attributes.find("sheet");
  std::optional<Request> request = parseRequest(attributes);
  std::string who(text::cutUtf16(attributes.trimmed("who"), kLongestName));

  Outcome outcome = refuse(earlierTags >= kMostTagsOfAKind ? Reason::TooMany : Reason::Malformed);
  if (request && earlierTags < kMostTagsOfAKind) {
    outcome = sheet ? runOnPartySheet(state, *request, *sheet, who) : runOnCharacters(state, *request, who, actor);
  }
  if (outcome && request->operation->changesBuild) refreshMemberFields(state);

  CommandResult result;
  if (sheet) result.receipt.add("sheet", *sheet);
  if (request) {
    if (!who.empty()) result.receipt.add("who", who);
    result.receipt.add("op", request->operation->name);
    for (const auto& argument : request->arguments) result.receipt.add(argument.key, argument.text);
  } else {
    result.receipt.add("raw", body);
  }
  Phrase asked = askedIn(result.receipt, request ? request->operation : nullptr);
  if (outcome) {
    result.succeed(std::move(asked), *outcome);
  } else {
    result.refuse(std::move(asked), reasonOf(outcome.error()));
    result.hint = sheetHint(state, attributes, actor, outcome.error().reason);
  }
  return result;
}

}  // namespace bombowa::engine
