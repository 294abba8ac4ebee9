#include "bridge/builder/view.h"

#include <algorithm>

#include "bridge/language.h"
#include "bridge/sheet_view.h"
#include "builder/choices.h"
#include "builder/offers.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

namespace built = engine::builder;
using ruleset::Index;

void writeRemarks(json::Writer& out, const std::vector<built::Remark>& remarks) {
  out.array(remarks, [&](const built::Remark& remark) { writeRemark(out, remark); });
}

void writeStaleOffers(json::Writer& out, const built::Outcome& outcome, Index pool) {
  out.beginArray();
  for (Index at = 0; at < outcome.steps.size(); ++at) {
    const built::model::Step& step = outcome.builder().steps[at];
    for (Index offer = 0; step.pool == pool && offer < outcome.steps[at].offers.size(); ++offer) {
      if (!outcome.steps[at].offers[offer].stale) continue;
      out.object([&] { writeNames(out, step.as<built::model::SpendStep>()->offers[offer]).member("step", step.id); });
    }
  }
  out.endArray();
}

void writePool(json::Writer& out, const built::Outcome& outcome, Index at) {
  const built::PoolState& state = outcome.pools[at];
  out.member("budget", state.budget).member("left", built::tidied(state.left()));
  out.member("credit", built::tidied(state.credit)).member("creditLimit", outcome.builder().pools[at].creditLimit);
  writeRemarks(out.key("troubles"), state.troubles);
  writeStaleOffers(out.key("stale"), outcome, at);
}

void writeChoice(json::Writer& out, const built::Outcome& outcome, const built::ChoiceState& choice) {
  out.member("id", choice.name()).member("source", choice.source->label);
  if (choice.increase != nullptr) {
    out.member("of", "abilities").member("gives", text::signedNumberText(choice.increase->amount));
  } else {
    out.member("of", choice.training->ofSaves ? "saves" : "skills");
    out.member("gives", outcome.rules().tiers[choice.training->tier].label);
  }
  out.member("replacement", choice.isReplacement).member("wanted", choice.wanted);
  out.key("options").array(choice.options, [&](const built::ChoiceState::Option& option) {
    out.object([&] {
      writeNames(out, *option.declared).member("chosen", std::ranges::count(choice.answers, option.index));
      writeRemark(out.key("refusal"), built::objectionToChoose(outcome, choice, option));
    });
  });
}

void writeStep(json::Writer& out, const built::Outcome& outcome, Index at) {
  const auto& pools = outcome.builder().pools;
  writeRemarks(out.member("badge", outcome.steps[at].badge).key("remarks"), outcome.steps[at].open);
  out.member("pool", outcome.builder().steps[at].pool.transform([&](Index pool) { return pools[pool].id; }));
  out.key("choices").array(outcome.choices, [&](const built::ChoiceState& choice) {
    if (choice.host == at && choice.wanted > 0) out.object([&] { writeChoice(out, outcome, choice); });
  });
  writeStepBody(out, outcome, at);
}

}  // namespace

void writeRemark(json::Writer& out, const built::Objection& remark) {
  if (!remark) {
    out.null();
    return;
  }
  out.object([&] { out.member("reason", codeOf(*remark)).member("message", messageOf(*remark, translation())); });
}

void writeBuilderView(json::Writer& out, const ruleset::Ruleset& rules, const built::Work& work) {
  const built::Outcome& outcome = work.outcome;
  const ruleset::Builder& builder = outcome.builder();
  out.beginObject().member("draft", work.isDraft).member("describing", outcome.answers.describing).key("profile");
  if (outcome.profile) {
    writeNamed(out, builder.profiles[*outcome.profile]);
  } else {
    out.null();
  }
  writeEach(
      out.key("pools"), builder.pools, [](Index) { return true; }, [&](Index at) { writePool(out, outcome, at); });
  writeEach(
      out.key("steps"), builder.steps, [&](Index at) { return outcome.steps[at].visible; },
      [&](Index at) { writeStep(out, outcome, at); });
  std::vector<std::string_view> items;
  for (const built::Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const std::string_view item : taken.entry->grants->itemAccess) {
      if (!std::ranges::contains(items, item)) items.push_back(item);
    }
  }
  out.key("itemAccess").array(items);
  writeSheetView(out.key("sheet"), rules, {.name = work.name, .sheet = outcome.sheet});
  out.endObject();
}

}  // namespace bombowa::bridge
