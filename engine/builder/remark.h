#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/arguments.h"
#include "text/translation.h"

namespace bombowa::engine::builder {

enum class Reason : std::uint8_t {
  // Why a pick or an answer is refused, or does not count
  Unavailable,
  AboveReach,
  OutsideParent,
  SameAsAnother,
  LacksValue,
  QuotaFull,
  Unsupported,
  Replaced,
  Excluded,
  AlreadyChosen,
  AlreadyTrained,
  NeedsTraining,
  Full,
  ComesByItself,
  AtTop,
  AtBottom,
  TooFewPoints,
  Unaffordable,
  PastCreditLimit,
  PastCreditCap,
  PoolInvalid,
  Unpriced,
  NotConfigured,
  OffBaseline,
  SourceAtFloor,
  AlreadyTraded,
  BuiltOn,
  NothingToRefund,
  CannotReprice,
  NeedsPriority,
  NeedsMethod,
  OtherMethod,
  NotWhileDescribing,
  DoesNotFit,
  TooLong,
  ListFull,
  RowFromPick,
  StepHidden,
  OtherKind,
  Unknown,
  TooLarge,
  // What keeps a step open
  PicksLeft,
  PicksIdle,
  QuotaShort,
  ChoiceOpen,
  FieldOpen,
  FieldAtDefault,
  TotalOver,
  PointsLeft,
  PointsOver,
  ScoresUnset,
  DotsLeft,
  DotsOver,
  DotsIdle,
  RatingOutside,
  ChangedByHand,
  Unconfigured,
  RowsLeft,
  RowIncomplete,
  RuleBroken,
  // Why a pool's purchases do not apply
  Overspent,
  PickUnpriced,
  PurchaseStale,
  SharesRating,
};

/// Something that the builder has to say to the player.
struct Remark {
  Reason reason;
  std::vector<std::string> arguments;  ///< Labels and numbers.

  Remark(Reason why, ruleset::Arguments given = {});
};

/// Why something cannot be done. Nothing when it can.
using Objection = std::optional<Remark>;

/// Such as "unaffordable".
[[nodiscard]] std::string_view codeOf(const Remark& remark);
[[nodiscard]] std::string messageOf(const Remark& remark, const text::Translation& translated = {});

}  // namespace bombowa::engine::builder
