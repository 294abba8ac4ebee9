#include "builder/drafts.h"

#include "builder/catching_up.h"
#include "builder/messages.h"
#include "builder/settle.h"
#include "sheet/migrate.h"
#include "sheet/party.h"
#include "text/strings.h"

namespace bombowa::engine::builder {
namespace {

using Whose = Subject::Kind;

std::string slotOf(const Table& table, const Subject& subject) {
  if (subject.kind == Whose::Character) return table.record().cards[subject.place].slot;
  return std::string(subject.kind == Whose::Party ? kPartySlot : kNewCharacterSlot);
}

/// Returns the subject's sheet as it is stored at the table. A new character gets a blank one.
Character seated(const Table& table, const Subject& subject) {
  const TableState& state = table.state();
  if (subject.kind == Whose::Character) return state.characters[subject.place];
  if (subject.kind == Whose::Party) return *state.party;
  return {.sheet = Sheet({state.rules, &state.rules->sheet}, blankSheet(state.rules->sheet))};
}

StoredSheet blankFor(const Table& table, const Subject& subject) {
  if (subject.kind != Whose::Party) return blankSheet(table.rules().sheet);
  const ruleset::Party& party = *table.rules().party;
  return withMemberFields(party, blankSheet(party.sheet), table.state().characters);
}

StoredSheet storedOf(const Outcome& outcome) { return withAnswers(outcome.sheet.stored(), outcome.answers); }

Objection rename(Work& work, const Subject& subject, const Action& action) {
  const auto* const name = action.value ? std::get_if<std::string>(&*action.value) : nullptr;
  if (subject.kind != Whose::NewCharacter || name == nullptr) return remark::kDoesNotFit("name");
  if (text::utf16Length(*name) > kLongestName) return remark::kTooLong(kLongestName);
  work.name = *name;
  return std::nullopt;
}

}  // namespace

bool hasBuilder(const Table& table, const Subject& subject) {
  const ruleset::Ruleset& rules = table.rules();
  return subject.kind == Whose::Party ? rules.party && rules.party->sheet.builder : rules.sheet.builder != nullptr;
}

bool hasDraft(const Table& table, const Subject& subject) {
  return table.record().drafts.contains(slotOf(table, subject));
}

Work workOn(const Table& table, const Subject& subject) {
  const Character character = seated(table, subject);
  const ruleset::Sheet& rules = character.sheet.rules();
  const std::shared_ptr<const Draft> draft = storedAt(table.record().drafts, slotOf(table, subject));
  StoredSheet sheet = character.sheet.stored();
  if (draft) {
    sheet = caughtUp(migrated(rules, draft->sheet), migrated(rules, draft->begunFrom), sheet,
                     followedDefaults(character.sheet, character.written.get()));
  }
  return {.outcome = opened(character.sheet.sharedRules(), std::move(sheet), blankFor(table, subject).build),
          .name = draft && subject.kind == Whose::NewCharacter ? draft->name : character.name,
          .isDraft = draft != nullptr};
}

Objection act(Table& table, const Subject& subject, const Action& action) {
  Work work = workOn(table, subject);
  const StoredSheet before = storedOf(work.outcome);
  Random random = table.record().random;
  if (action.verb == "name") {
    if (Objection objection = rename(work, subject, action)) return objection;
  } else if (action.verb == "startOver") {
    StoredSheet blank = blankFor(table, subject);
    blank.unknown = work.outcome.sheet.stored().unknown;
    work.outcome = opened(work.outcome.sheet.sharedRules(), blank, blank.build);
  } else if (auto outcome = after(work.outcome, action, random)) {
    work.outcome = *std::move(outcome);
  } else {
    return outcome.error();
  }
  StoredSheet sheet = storedOf(work.outcome);
  if (sheet == before && action.verb != "name") return std::nullopt;
  if (!fitsStorage(sheet)) return remark::kTooLarge(kMaxSheetBytes);
  table.keepDraft(slotOf(table, subject),
                  std::make_shared<const Draft>(work.name, seated(table, subject).sheet.stored(), std::move(sheet)),
                  random);
  return std::nullopt;
}

Result<void> finish(Table& table, const Subject& subject) {
  const Work work = workOn(table, subject);
  const Character character = seated(table, subject);
  ValueKeys followed = followedDefaults(character.sheet, character.written.get());
  // A value that the builder wrote counts as chosen, so it stops following its default even if the two are equal.
  std::erase_if(followed, [&](const std::string& key) { return work.outcome.answers.applied->values.contains(key); });
  const GivenSheet sheet{.stored = notingDefaults(character.sheet, followed, storedOf(work.outcome)),
                         .versioned = true};
  Result<void> written;
  switch (subject.kind) {
    case Whose::Character: written = table.setSheet(subject.place, sheet); break;
    case Whose::NewCharacter: written = table.addCharacter({.name = work.name, .sheet = sheet}); break;
    case Whose::Party: written = table.saveParty(sheet, table.record().partyRevision); break;
  }
  if (written) discard(table, subject);
  return written;
}

void discard(Table& table, const Subject& subject) {
  table.keepDraft(slotOf(table, subject), nullptr, table.record().random);
}

}  // namespace bombowa::engine::builder
