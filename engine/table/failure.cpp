#include "table/failure.h"

#include <algorithm>
#include <array>

#include "sheet/build.h"
#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::engine {
namespace {

struct FaultRow {
  Fault fault;
  std::string_view code;
  std::string_view english;
};

constexpr auto kFaults = std::to_array<FaultRow>({
    {Fault::InvalidRuleset, "invalid-ruleset", "The ruleset is not valid."},
    {Fault::InvalidReference, "invalid-reference", "The value reference is not valid."},
    {Fault::BlankName, "blank-name", "A character needs a name."},
    {Fault::NameTooLong, "name-too-long", "A character's name may have at most {0} characters."},
    {Fault::TooManyCharacters, "too-many-characters", "A table seats at most {0} characters."},
    {Fault::UnknownCharacter, "unknown-character", "No character at this table is called \"{0}\"."},
    {Fault::AmbiguousCharacter, "ambiguous-character", "Several characters answer to \"{0}\"."},
    {Fault::NoSuchPlace, "unknown-character", "There is no character at that place; the table has {0}."},
    {Fault::NoParty, "no-party", "This ruleset has no party sheet."},
    {Fault::NoBuilder, "no-builder", "This sheet has no guided builder."},
    {Fault::StaleRevision, "stale",
     "The party sheet has changed since this draft was opened: it is at revision {1}, not {0}."},
    {Fault::SheetTooLarge, "sheet-too-large", "A sheet may take at most {0} bytes as JSON."},
    {Fault::NotOnSheet, "not-on-sheet", R"(This sheet has no "{0}".)"},
    {Fault::UnreachableCharacter, "unreachable-character",
     R"(No command can reach "{0}": the name is another character's too, or means the whole party. Rename them.)"},
    {Fault::UnreachableName, "unreachable-name",
     R"(No command can reach "{0}": something else answers to that name, or a tag cannot spell it. Rename it.)"},
    {Fault::UnwritableText, "unwritable-text",
     R"(A tag cannot hold "{0}". Leave out square brackets, and use one kind of quotation mark.)"},
    {Fault::BadClockName, "bad-clock-name",
     "A clock needs a name of up to 100 characters, without double quotes, square brackets or double braces."},
    {Fault::NoDie, "no-die", R"("{0}" cannot be rolled: its die must have 2 to 100 sides.)"},
    {Fault::NotJson, "not-json", "This is not valid JSON: reading stopped at line {0}, column {1}, before \"{2}\"."},
    {Fault::JsonSlip, "not-json", "This is not valid JSON, at line {0}, column {1}."},
    {Fault::TooDeep, "too-deep", "This value is nested more than {0} levels deep."},
    {Fault::EmptyText, "empty-text", "The text is empty."},
    {Fault::NotASheet, "not-a-sheet",
     "This is not a stored sheet, which is an object with the keys \"v\" and \"build\"."},
    {Fault::MissingKey, "missing-key", "The key \"{0}\" is missing."},
    {Fault::UnknownKey, "unknown-key", "The key \"{0}\" does not belong here."},
    {Fault::NotAnObject, "wrong-type", "Expected an object, but found {0}."},
    {Fault::NotAnArray, "wrong-type", "Expected an array, but found {0}."},
    {Fault::NotAString, "wrong-type", "Expected a string, but found {0}."},
    {Fault::NotANumber, "wrong-type", "Expected a number, but found {0}."},
    {Fault::NotAStringOrNumber, "wrong-type", "Expected a string or a number, but found {0}."},
    {Fault::NotAScalar, "wrong-type", "Expected a number, a string, true or false, but found {0}."},
    {Fault::NotAnIntegerIn, "bad-integer", "Expected an integer from {1} to {2}, but found {0}."},
    {Fault::StringTooLong, "string-too-long", "This string may have at most {0} characters."},
    {Fault::TooManyItems, "too-many-items", "There may be at most {0} items here."},
    {Fault::ReplyTooLong, "reply-too-long", "A reply may have at most {0} characters."},
    {Fault::TooManyChecks, "too-many-checks",
     "A reply may ask for at most {0} rolls, counting each member of a group."},
    {Fault::HistoryFull, "history-full",
     "History holds at most {0} replies and {1} MiB of text. Clear it, or delete messages, to go on."},
    {Fault::NoReplies, "no-replies", "History has no message yet."},
    {Fault::NoSuchMessage, "no-such-message", "There is no such message; history has 0 to {0}."},
    {Fault::NoSuchSwipe, "no-such-swipe", "There is no such swipe; this message has 0 to {0}."},
    {Fault::OnlySwipe, "only-swipe", "A message's only swipe cannot be deleted. Delete the message."},
    {Fault::UnknownEntry, "unknown-entry",
     R"(No catalog of this sheet has the entry "{0}". Name one as "catalog_id/entry-id".)"},
    {Fault::UnknownCatalog, "unknown-catalog", R"(This sheet has no catalog "{0}".)"},
    {Fault::UnknownList, "unknown-list", "This sheet has no list {0}."},
    {Fault::EntryNotOffered, "entry-not-offered",
     R"("{0}" is not on offer: a layer hides it, or it is a variant of another entry.)"},
    {Fault::EntryWithoutRows, "no-rows", R"("{0}" has no rows to add to a sheet.)"},
    {Fault::EntryAlreadyPicked, "already-picked", R"("{0}" is on this sheet already.)"},
    {Fault::ListFull, "list-full", R"(The list "{0}" has no room for it. Most rows: {1}.)"},
    {Fault::NotAnItem, "not-an-item", R"("{0}" is not an item.)"},
    {Fault::BagFull, "bag-full", "A bag holds at most {0} different items."},
    {Fault::MoreThanHeld, "more-than-held", R"(That is more of "{0}" than the {1} in the bag.)"},
    {Fault::TakesNoSlot, "takes-no-slot", R"("{0}" takes no slot, so it cannot be equipped.)"},
    {Fault::DoesNotBind, "does-not-bind", R"("{0}" is not an item that binds.)"},
    {Fault::SlotTaken, "slot-taken", R"(There is no room for "{0}" in the slot "{1}": {2} of {3} taken.)"},
    {Fault::NotASave, "not-a-save", "This is not a saved table, which has \"format\": \"{0}\"."},
    {Fault::NewerSave, "newer-save",
     "This table was saved in version {0} of the format. This release reads up to version {1}; a newer one opens it."},
    {Fault::SaveTooLarge, "save-too-large", "A saved table may take at most {0} MiB, and hold {1} JSON values."},
    {Fault::DamagedValue, "damaged-value", "No saved table has {0} here."},
    {Fault::CurlyQuotes, "curly-quotes", "Typographic quotes do not quote a value in a tag. Use \" or '."},
    {Fault::Usage, "usage", "Write it as {0}"},
    {Fault::NearestName, "nearest-name", "{0}=\"{1}\" names nothing here. Did you mean \"{2}\"?"},
    {Fault::KnownNames, "known-names", "{0}= takes one of: {1}."},
    {Fault::NoNames, "no-names", "There is nothing here for {0}= to name."},
    {Fault::LookAlike, "look-alike",
     R"({0}="{1}" only looks like "{2}": one of the two has a separate accent mark, an odd space or another such )"
     "character, and Marinara tells them apart."},
    {Fault::HiddenName, "hidden-name",
     R"({0}="{1}" is declared, but not on this sheet now: hideWhen hides it, or it is a pool with a maximum of 0.)"},
    {Fault::BadTagInteger, "usage", R"({0}="{1}" is not a whole number of up to 9 digits, such as 2 or -1.)"},
    {Fault::BadTagDecimal, "usage", R"({0}="{1}" is not a plain number, such as 2 or -0.5.)"},
    {Fault::OnPartySheet, "on-party-sheet", R"({0}="{1}" is on the party's sheet. Write sheet="party", and no who=.)"},
    {Fault::OnCharacterSheet, "on-character-sheet",
     R"({0}="{1}" is on a character's sheet. Leave out sheet="party"; who="party" means every character.)"},
    {Fault::NotForPartySheet, "not-for-party-sheet",
     "The party's sheet takes only spend, restore, and advance on a field."},
    {Fault::WrongTrack, "wrong-track", "op=\"damage\" marks a wound track, and op=\"track\" moves a plain one."},
    {Fault::WhoOnPartySheet, "who-on-party-sheet", "A tag has either sheet=\"party\" or who=, not both."},
    {Fault::NotSimulated, "not-simulated",
     "Marinara runs this command. Here, use, pass and a rest's dice and use are not simulated."},
});
static_assert(kFaults.size() == static_cast<std::size_t>(Fault::NotSimulated) + 1);
static_assert(std::ranges::is_sorted(kFaults, {}, &FaultRow::fault));

const FaultRow& rowOf(const Failure& failure) { return kFaults[static_cast<std::size_t>(failure.fault)]; }

}  // namespace

std::unexpected<Failure> fail(Fault fault, std::vector<std::string> arguments) {
  return std::unexpected(Failure{fault, std::move(arguments)});
}

Failure sheetTooLarge() { return {Fault::SheetTooLarge, {std::to_string(kMaxSheetBytes)}}; }

Failure rejection(Fault fault, std::string_view text, ruleset::Report report) {
  return {.fault = fault, .rejected = std::make_shared<const Rejected>(std::string(text), std::move(report))};
}

std::string_view codeOf(const Failure& failure) { return rowOf(failure).code; }

std::string messageOf(const Failure& failure, const text::Translation& translated) {
  std::string message = text::fill(translated(rowOf(failure).english), failure.arguments);
  if (failure.fault == Fault::Usage) message = text::translatedSyntax(message, translated);
  if (failure.rejected) {
    const auto& diagnostics = failure.rejected->report.diagnostics;
    const auto error = std::ranges::find(diagnostics, ruleset::Severity::Error, &ruleset::Diagnostic::severity);
    if (error != diagnostics.end()) message.append(" ").append(ruleset::messageOf(*error, translated));
  }
  return failure.pointer.empty() ? message : text::concat({text::excerpt(failure.pointer, 200), ": ", message});
}

}  // namespace bombowa::engine
