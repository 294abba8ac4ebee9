#include "views/explanation.h"

#include "format/enum_words.h"
#include "json/writer.h"
#include "sheet/display.h"

namespace bombowa::view {
namespace {

/// Writes a reference as JSON. It handles only the kinds that can appear in an explanation's `more`.
Json<"ValueReference"> referenceOf(const ruleset::Sheet& rules, const ruleset::ValueRef& ref) {
  using enum ruleset::RefKind;
  json::Writer out;
  out.beginObject();
  switch (ref.kind) {
    case Derived: out.member("derived", rules.derived[ref.index].id); break;
    case AbilityScore: out.member("abilityScore", rules.abilities[ref.index].id); break;
    case AbilityMod: out.member("abilityMod", rules.abilities[ref.index].id); break;
    case SkillMod: out.member("skillMod", rules.skills[ref.index].id); break;
    case SaveMod: out.member("saveMod", rules.saves[ref.index].id); break;
    case LivePool: out.member("livePool", rules.live.pools[ref.index].id); break;
    default:
      out.member("liveTrack", rules.live.tracks[ref.index].id);
      out.member("read", text::asciiLower(
                             ruleset::format::kEnumeratorNames<ruleset::TrackRead>.at(std::to_underlying(ref.read))));
  }
  return {out.endObject().text()};
}

}  // namespace

Explanation explanationOf(const ruleset::Sheet& rules, const engine::Explanation& explained) {
  const double* number = std::get_if<double>(&explained.value);
  return {.label = explained.label,
          .value = number != nullptr ? std::optional{*number} : std::nullopt,
          .text = engine::scalarText(explained.value),
          .code = std::string(explained.working.code()),
          .message = explained.working,
          .pointer = unlessEmpty(explained.pointer),
          .parts = each(explained.parts, [&](const engine::Explanation& part) { return explanationOf(rules, part); }),
          .more = explained.more.transform([&](const ruleset::ValueRef& ref) { return referenceOf(rules, ref); })};
}

}  // namespace bombowa::view
