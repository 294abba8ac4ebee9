#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "report/report.h"
#include "text/translation.h"

namespace bombowa::engine {

/// Why a table would not do something, or what a refused tag's receipt leaves unsaid.
enum class Fault : std::uint8_t {
  // Rulesets and references
  InvalidRuleset,
  InvalidReference,
  // Characters and sheets
  BlankName,
  NameTooLong,
  TooManyCharacters,
  UnknownCharacter,
  AmbiguousCharacter,
  NoSuchPlace,
  NoParty,
  NoBuilder,
  StaleRevision,
  SheetTooLarge,
  // Actions and explanations
  NotOnSheet,
  UnreachableCharacter,
  UnreachableName,
  UnwritableText,
  BadClockName,
  NoDie,
  // JSON
  NotJson,
  JsonSlip,
  TooDeep,
  EmptyText,
  NotASheet,
  MissingKey,
  UnknownKey,
  NotAnObject,
  NotAnArray,
  NotAString,
  NotANumber,
  NotAStringOrNumber,
  NotAScalar,
  NotAnIntegerIn,
  StringTooLong,
  TooManyItems,
  // Replies and history
  ReplyTooLong,
  TooManyChecks,
  HistoryFull,
  NoReplies,
  NoSuchMessage,
  NoSuchSwipe,
  OnlySwipe,
  // Catalogs and the bag
  UnknownEntry,
  UnknownCatalog,
  UnknownList,
  EntryNotOffered,
  EntryWithoutRows,
  EntryAlreadyPicked,
  ListFull,
  NotAnItem,
  BagFull,
  MoreThanHeld,
  TakesNoSlot,
  DoesNotBind,
  SlotTaken,
  // Saves
  NotASave,
  NewerSave,
  SaveTooLarge,
  DamagedValue,
  // Hints on a refused tag
  CurlyQuotes,
  Usage,
  NearestName,
  KnownNames,
  NoNames,
  LookAlike,
  HiddenName,
  BadTagInteger,
  BadTagDecimal,
  OnPartySheet,
  OnCharacterSheet,
  NotForPartySheet,
  WrongTrack,
  WhoOnPartySheet,
  NotSimulated,
};

/// A text that did not load, with all that is wrong with it.
struct Rejected {
  std::string text;
  ruleset::Report report;
};

struct Failure {
  Fault fault{};
  std::vector<std::string> arguments;  ///< Names and numbers for the fault's wording.
  std::string pointer;                 ///< RFC 6901, when the fault lies in a JSON value.
  std::shared_ptr<const Rejected> rejected;
};

template <class Content>
using Result = std::expected<Content, Failure>;

[[nodiscard]] std::unexpected<Failure> fail(Fault fault, std::vector<std::string> arguments = {});

[[nodiscard]] Failure sheetTooLarge();
[[nodiscard]] Failure rejection(Fault fault, std::string_view text, ruleset::Report report);

/// Such as "unknown-character".
[[nodiscard]] std::string_view codeOf(const Failure& failure);
[[nodiscard]] std::string messageOf(const Failure& failure, const text::Translation& translated = {});

}  // namespace bombowa::engine
