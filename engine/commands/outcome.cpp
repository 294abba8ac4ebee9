#include "commands/outcome.h"

#include <algorithm>
#include <array>
#include <utility>

namespace bombowa::engine {
namespace {

struct ReasonRow {
  Reason reason;
  std::string_view code;
  std::string_view misnamed;
};

constexpr auto kReasons = std::to_array<ReasonRow>({
    {Reason::TooMany, "too-many"},
    {Reason::Malformed, "malformed"},
    {Reason::NotSimulated, "not-simulated"},
    {Reason::UnknownSheet, "unknown-sheet", "sheet"},
    {Reason::UnknownCharacter, "unknown-character", "who"},
    {Reason::AmbiguousCharacter, "ambiguous-character"},
    {Reason::UnknownPool, "unknown-pool", "pool"},
    {Reason::AmbiguousPool, "ambiguous-pool"},
    {Reason::BadAmount, "bad-amount"},
    {Reason::Insufficient, "insufficient"},
    {Reason::NoTemp, "no-temp"},
    {Reason::UnknownTrack, "unknown-track", "track"},
    {Reason::WrongTrack, "wrong-track"},
    {Reason::UnknownKind, "unknown-kind", "kind"},
    {Reason::NoBox, "no-box"},
    {Reason::UnknownCondition, "unknown-condition", "condition"},
    {Reason::UnknownState, "unknown-state", "state"},
    {Reason::UnknownValue, "unknown-value", "value"},
    {Reason::UnknownField, "unknown-field", "field"},
    {Reason::UnknownRest, "unknown-rest", "rest"},
    {Reason::AdvancementDisabled, "advancement-disabled"},
    {Reason::NotAllowed, "not-allowed"},
    {Reason::UnknownAbility, "unknown-ability", "ability"},
    {Reason::UnknownSkill, "unknown-skill", "skill"},
    {Reason::UnknownSave, "unknown-save", "save"},
    {Reason::UnknownTier, "unknown-tier", "tier"},
});
static_assert(kReasons.size() == static_cast<std::size_t>(Reason::UnknownTier) + 1);
static_assert(std::ranges::is_sorted(kReasons, {}, &ReasonRow::reason));

const ReasonRow& rowOf(Reason reason) { return kReasons[static_cast<std::size_t>(reason)]; }

}  // namespace

std::unexpected<Refusal> refuse(Reason reason, Phrase detail) {
  return std::unexpected(Refusal{reason, std::move(detail)});
}

Phrase reasonOf(const Refusal& refusal) { return Phrase::joined({rowOf(refusal.reason).code, refusal.detail}, ": "); }

std::string_view misnamedAttribute(Reason reason) { return rowOf(reason).misnamed; }

}  // namespace bombowa::engine
