#include "builder/remark.h"

#include <algorithm>
#include <array>

#include "text/wording.h"

namespace bombowa::engine::builder {
namespace {

struct ReasonRow {
  Reason reason;
  std::string_view code;
  std::string_view english;
};

constexpr auto kReasons = std::to_array<ReasonRow>({
    {Reason::Unavailable, "unavailable", "It is not on offer as the sheet stands."},
    {Reason::AboveReach, "unavailable", "Its {0} is {1}, and the sheet allows up to {2}."},
    {Reason::OutsideParent, "unavailable", R"(It does not go with the pick at "{0}".)"},
    {Reason::SameAsAnother, "distinct", "Another pick has the same {0}."},
    {Reason::LacksValue, "distinct", "It has no {0}, so it cannot count here."},
    {Reason::QuotaFull, "quota", "Picks whose {0} is {1} are limited to {2}."},
    {Reason::Unsupported, "pyramid", "Its {0} is {1}, which needs more picks one level down."},
    {Reason::Replaced, "excluded", "A later pick from the same group takes its place."},
    {Reason::Excluded, "excluded", "It was already taken in an earlier choice."},
    {Reason::AlreadyChosen, "excluded", "It is already chosen."},
    {Reason::AlreadyTrained, "trained", "It is already trained."},
    {Reason::NeedsTraining, "untrained", "It has to be trained first."},
    {Reason::Full, "full", "The limit here is {0}. Give one up first."},
    {Reason::ComesByItself, "fixed", "It comes by itself, and cannot be given up."},
    {Reason::AtTop, "at-limit", "It cannot go above {0}."},
    {Reason::AtBottom, "at-limit", "It cannot go below {0}."},
    {Reason::TooFewPoints, "unaffordable", "Not enough points: it costs {0}, with {1} left."},
    {Reason::Unaffordable, "unaffordable", "Not enough {0}: it costs {1}, with {2} left."},
    {Reason::PastCreditLimit, "credit-limit", "No more than {1} can be earned back in {0}."},
    {Reason::PastCreditCap, "credit-limit", R"(Offers tagged "{0}" can earn back no more than {1}.)"},
    {Reason::PoolInvalid, "pool-invalid", "Nothing can be bought until {0} is put right."},
    {Reason::Unpriced, "unpriced", "The ruleset gives no price for it."},
    {Reason::NotConfigured, "not-configured",
     "It depends on a value that the sheet does not have yet, or that is out of range."},
    {Reason::OffBaseline, "baseline", "It works only from {0}, and the rating starts at {1}."},
    {Reason::SourceAtFloor, "at-limit", "{0} cannot be traded below {1}."},
    {Reason::AlreadyTraded, "traded", "{0} has been traded the other way."},
    {Reason::BuiltOn, "built-on", R"(A purchase at "{0}" builds on this rating. Refund that first.)"},
    {Reason::NothingToRefund, "nothing-to-refund", "Nothing has been bought here."},
    {Reason::CannotReprice, "cannot-reprice", "The purchases do not fit at today's prices either. Refund some."},
    {Reason::NeedsPriority, "no-priority", "{0} has no points until it is given a priority."},
    {Reason::NeedsMethod, "no-method", "Choose a way to set the scores."},
    {Reason::OtherMethod, "no-method", "The chosen method does not work that way."},
    {Reason::NotWhileDescribing, "describing", "Nothing is rolled while the sheet is only being described."},
    {Reason::DoesNotFit, "bad-value", "{0} cannot take that value."},
    {Reason::TooLong, "bad-value", "The text is too long. The limit in characters is {0}."},
    {Reason::ListFull, "full", "{0} has no room for another row."},
    {Reason::RowFromPick, "fixed", "This row was picked from a catalog, so it is not edited here."},
    {Reason::StepHidden, "hidden", R"(The step "{0}" does not apply as the sheet stands.)"},
    {Reason::OtherKind, "wrong-step", R"("{0}" does not work at the step "{1}", whose kind is {2}.)"},
    {Reason::Unknown, "unknown", R"(The {0} "{1}" names nothing here.)"},
    {Reason::TooLarge, "sheet-too-large", "A sheet and its answers may take at most {0} bytes."},
    {Reason::PicksLeft, "picks-left", "Still to pick: {0}."},
    {Reason::PicksIdle, "picks-idle", "Picks that do not count: {0}."},
    {Reason::QuotaShort, "quota", "Still to pick where {0} is {1}: {2}."},
    {Reason::ChoiceOpen, "choice-open", "Still to choose for {0}: {1}."},
    {Reason::FieldOpen, "field-open", "Fill in {0}."},
    {Reason::FieldAtDefault, "field-open", "{0} is still at its default. Give an answer of your own."},
    {Reason::TotalOver, "total-over", "{0} add up to {1}, and may reach only {2}."},
    {Reason::PointsLeft, "points-left", "Points left to spend: {0}."},
    {Reason::PointsOver, "overspent", "Points spent beyond the budget: {0}."},
    {Reason::ScoresUnset, "scores-unset", "Scores still without a value: {0}."},
    {Reason::DotsLeft, "points-left", "Points left in {0}: {1}."},
    {Reason::DotsOver, "overspent", "{0} is overspent by {1}, so none of its points count."},
    {Reason::DotsIdle, "dots-idle", "The points in {0} would take it past {1}, so they do not count."},
    {Reason::RatingOutside, "out-of-range", "{0} is {1}, and should be from {2} to {3}."},
    {Reason::ChangedByHand, "changed-by-hand", "{0} is {1} on the sheet, where the builder makes it {2}."},
    {Reason::Unconfigured, "not-configured",
     "{0} depends on a value that the sheet does not have yet, or that is out of range."},
    {Reason::RowsLeft, "rows-left", "Rows still to add: {0}."},
    {Reason::RowIncomplete, "row-incomplete", "Fill in {1} in row {0}."},
    {Reason::RuleBroken, "constraint", "{0}"},
    {Reason::Overspent, "overspent", "{0} is overspent by {1}."},
    {Reason::PickUnpriced, "unpriced", "{0} has no price."},
    {Reason::PurchaseStale, "stale", "What was bought of {0} no longer fits the sheet or its price."},
    {Reason::SharesRating, "shared-rating",
     "It has bought a rating that {0} has bought too, and that pool is not in order."},
});
static_assert(kReasons.size() == static_cast<std::size_t>(Reason::SharesRating) + 1);
static_assert(std::ranges::is_sorted(kReasons, {}, &ReasonRow::reason));

const ReasonRow& rowOf(const Remark& remark) { return kReasons.at(static_cast<std::size_t>(remark.reason)); }

}  // namespace

Remark::Remark(Reason why, ruleset::Arguments given) : reason(why) {
  for (const ruleset::Argument& argument : given) arguments.push_back(argument.text);
}

std::string_view codeOf(const Remark& remark) { return rowOf(remark).code; }

std::string messageOf(const Remark& remark, const text::Translation& translated) {
  return text::fill(translated(rowOf(remark).english), remark.arguments);
}

}  // namespace bombowa::engine::builder
