#include "explain/explain.h"

#include "explain/messages.h"
#include "sheet/arithmetic.h"
#include "sheet/display.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using ruleset::RefKind;

/// Whether a reference of this kind can depend on a long chain of others, so that its parts are left for a later call.
/// The other kinds end within two steps and are explained at once.
bool startsAChain(RefKind kind) {
  return kind != RefKind::Const && kind != RefKind::Field && kind != RefKind::AbilityModFromField &&
         kind != RefKind::ListSum && kind != RefKind::ItemStat;
}

}  // namespace

Explainer::Explainer(const TableState& state, const Character& character)
    : state_(state),
      character_(character),
      sheet_(character.sheet),
      rules_(sheet_.rules()),
      isParty_(&rules_ != &state.rules->sheet),
      followed_(std::make_shared<const ValueKeys>(followedDefaults(sheet_, character.written.get()))) {}

std::string Explainer::pointerOf(std::string_view group, Index at) const {
  return text::concat({isParty_ ? "/party/" : "/sheet/", group, "/", std::to_string(at)});
}

Explanation Explainer::ofReference(const ruleset::ValueRef& ref) const { return whole(ref, {}); }

Explanation Explainer::whole(const ruleset::ValueRef& ref, const std::string& written) const {
  Explanation explained = [&]() -> Explanation {
    switch (ref.kind) {
      case RefKind::Const: break;
      case RefKind::Field: return field(ref.index);
      case RefKind::Derived: return derived(ref.index);
      case RefKind::AbilityScore: return score(ref.index);
      case RefKind::AbilityMod: return modifier(ref.index);
      case RefKind::AbilityModFromField: return modifierFromField(ref.index);
      case RefKind::SkillMod: return skill(false, ref.index);
      case RefKind::SaveMod: return skill(true, ref.index);
      case RefKind::ListSum: return listSum(*ref.listSum);
      case RefKind::LivePool: return pool(ref.index);
      case RefKind::LiveTrack: return track(ref.index, ref.read);
      case RefKind::ItemStat: return itemStat(*ref.itemStat);
    }
    return {.label = term::kConstant, .working = working::kConstant};
  }();
  explained.value = sheet_.read(ref);
  if (explained.pointer.empty()) explained.pointer = written;
  return explained;
}

Explanation Explainer::part(const ruleset::ValueRef& ref, const std::string& written) const {
  if (!listsParts_) return {.value = sheet_.read(ref)};
  if (!startsAChain(ref.kind)) return whole(ref, written);
  Explainer brief = *this;
  brief.listsParts_ = false;
  Explanation explained = brief.whole(ref, written);
  if (!explained.parts.empty()) explained.more = ref;
  explained.parts.clear();
  return explained;
}

Explanation Explainer::role(const Phrase& label, double value, const ruleset::ValueRef& ref,
                            const std::string& written) const {
  Explanation explained{.label = label, .value = value, .working = working::kConstant, .pointer = written};
  if (ref.kind == RefKind::Const && ref.constant == value) return explained;
  explained.parts.push_back(part(ref, written));
  const double read = sheet_.read(ref);
  if (read == value) {
    explained.working = working::kSame;
  } else {
    explained.working = rounded(read, ruleset::Rounding::Down) == value ? working::kRoundedDown : working::kBounded;
  }
  return explained;
}

void noteStep(Explanation& explained, const ruleset::StepTable& table, double input) {
  const double threshold = stepAt(table, input).threshold;
  explained.working = (threshold <= input ? working::kStep : working::kBelowFirstStep)(shownText(threshold));
}

}  // namespace bombowa::engine
