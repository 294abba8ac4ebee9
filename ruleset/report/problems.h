#pragma once

#include <cstdint>
#include <string_view>

namespace bombowa::ruleset {

enum class Severity : std::uint8_t { Error, Warning };

enum class Problem : std::uint8_t {
  // Text that is not a ruleset
  TooLarge,
  EmptyText,
  Comment,
  TrailingComma,
  CurlyQuote,
  SingleQuote,
  MarkdownFence,
  TextBeforeStart,
  Ellipsis,
  UnquotedKey,
  BareWord,
  MissingComma,
  LineBreakInString,
  ControlInString,
  InvisibleCharacter,
  NulCharacter,
  CutOff,
  TextAfterEnd,
  BadEscape,
  BadNumber,
  NumberOverflow,
  LoneSurrogate,
  Utf16Text,
  NotUtf8,
  UnexpectedCharacter,
  TooDeep,
  TooBulky,
  PackageFile,
  PackageManifest,
  CatalogFile,
  ExtensionFormat,
  NotARuleset,

  // Keys, types and limits
  WrongType,
  WrongForm,
  BareValue,
  UnknownKey,
  MisplacedKey,
  KeyOfOtherVariant,
  MissingKey,
  RequiredKeyRemoved,
  LockedKey,
  NoneOf,
  SeveralOf,
  NeedsSomeOf,
  UnknownWord,
  NotWhole,
  OutOfRange,
  TooSmall,
  TooGreat,
  NotAbove,
  TextLength,
  BlankText,
  TooFew,
  TooMany,
  UnsafeText,
  BadId,
  BadSlug,
  BadIcon,
  BadEntryPath,

  // Names
  ReservedId,
  DuplicateId,
  Repeated,
  UnknownName,
  NothingDeclared,
  ReadByOtherKey,
  UnknownValue,
  WrongValueType,
  SelfReference,

  // Keys and numbers that must agree
  NeedsKey,
  ConflictingKey,
  MustHaveKey,
  AboveLimit,
  BelowLimit,
  NotBelowLimit,
  NotRising,
  WrongCount,

  // The sheet
  ComparedWithWrongType,
  LongerThanField,
  BadPhrase,
  QuoteInValue,
  EmptyAdvancement,
  ForwardReference,
  NoItems,
  ReadsLiveState,
  ReadsSkill,
  SkillReadTooEarly,
  ReadsComputedAbility,
  HarderNeedsMovableTarget,
  MultiplierWithoutProficiency,
  NotADie,
  SumOfSum,
  RowCheckNeedsLabel,
  NotWoundTrack,
  NotPlainTrack,
  NotOnWoundTrack,
  WoundTrackStart,
  PenaltyImproves,
  NoRowPools,
  PoolStartsEmpty,
  StillDeclared,
  RouteTargetHasDefault,
  MixedTracks,
  NotOnParty,
  EmptyParty,
  PartyPoolMax,

  // Resolution
  NotWithKind,
  NeedsOneDie,
  UnreachableDifficulty,
  FixedTarget,
  KeepsTooMany,
  ChainedCount,
  SecondCanceller,
  LastBandHasThreshold,
  BandLacksThreshold,
  NotFalling,
  BandSuccess,
  TooFewBands,
  BandsAllAlike,
  OverrideNeverUsed,

  // Catalogs
  BadEntryId,
  NotOneLine,
  WrongAssetPath,
  ListNotFed,
  DoesNotSuitType,
  OutsideOwnRange,
  MissingCell,
  ScaledWithoutStart,
  ScaledRowsAlike,
  ScaledReadsList,
  VariantNamesNoParent,
  VariantNotListed,
  SecondDefault,

  // Layers
  GuidanceTooLong,
  RemovesComparedValue,
  RemovesEveryValue,
  RemovesDefault,
  MixedLadder,
  WrongStepShape,
  WrongFilterType,
  UnknownLayerChosen,
  ConflictingLayersChosen,

  // What Marinara accepts, but cannot be meant
  RepeatedKey,
  DroppedKey,
  ExpectedKey,
  RepeatedHarmlessly,
  FractionOnInteger,
  NotDiceText,
  PickWithoutSuggestions,
  FirstTierOmitted,
  PoolNeverHeld,
  BoxPenaltyImproves,
  UnusedSection,
  ReadsHiddenValue,
  ReadsHiddenAsZero,
  UnmatchableLabel,
  AmbiguousLabel,
  RestCannotWound,
  PartyListsWithoutBuilder,
  LayerSkipped,
};

struct Wording {
  Problem problem;
  std::string_view code;     ///< Stable. Problems that differ only in their wording share one.
  std::string_view english;  ///< "{0}" stands for a diagnostic's first argument.
  Severity severity = Severity::Error;
};

[[nodiscard]] const Wording& wordingOf(Problem problem);

}  // namespace bombowa::ruleset
