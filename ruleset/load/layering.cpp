#include "load/layering.h"

#include <algorithm>
#include <array>

#include "load/messages.h"
#include "model/ladder.h"
#include "text/nearest.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

using Active = std::span<const Index>;

bool removes(const Ruleset& rules, Active active, Index field, std::string_view value) {
  return std::ranges::any_of(active, [&](Index layer) {
    return std::ranges::any_of(rules.layers[layer].fields, [&](const Layer::Narrowing& narrowing) {
      return narrowing.field == field && narrowing.removes(value);
    });
  });
}

const std::vector<LadderStep>& ladderUnder(const Ruleset& rules, Active active) {
  const std::vector<LadderStep>* ladder = &rules.resolution.ladder;
  for (const Index layer : active) {
    if (!rules.layers[layer].ladder.empty()) ladder = &rules.layers[layer].ladder;
  }
  return *ladder;
}

/// Returns the key of a rule that the ruleset would break under these layers. Each layer is already valid by itself, so
/// only the rules that those checks do not cover are tried.
std::optional<std::string_view> brokenRule(const Ruleset& rules, Active active) {
  for (const Index layer : active) {
    if (rules.layers[layer].removesGrantedValue) return "grants.sets";
    for (const Layer::Narrowing& narrowing : rules.layers[layer].fields) {
      const auto isGone = [&](const Choice& choice) { return removes(rules, active, narrowing.field, choice.value); };
      if (std::ranges::all_of(rules.sheet.fields[narrowing.field].values, isGone)) return "values";
    }
  }
  for (const LiveText& note : rules.sheet.live.text) {
    const auto isGone = [&](const Scalar& value) {
      const auto* const word = std::get_if<std::string>(&value);
      return word != nullptr && removes(rules, active, note.hideWhen->subject, *word);
    };
    if (note.hideWhen && std::ranges::any_of(note.hideWhen->values, isGone)) return "hideWhen";
  }
  const auto reachesLadder = [&](const Resolution& resolution) {
    const LadderLimits limits = ladderLimitsOf(resolution.dice);
    return std::ranges::all_of(ladderUnder(rules, active), [&](const LadderStep& step) {
      return limits.allowsDifficulty(step) && limits.allowsTarget(step);
    });
  };
  if (reachesLadder(rules.resolution) && std::ranges::all_of(rules.overrides, reachesLadder, &Override::resolution)) {
    return std::nullopt;
  }
  return "difficultyLadder";
}

void reportUnknownLayer(Context& context, const Ruleset& rules, const std::string& id) {
  std::vector<std::string_view> ids;
  for (const Layer& layer : rules.layers) ids.push_back(layer.id);
  const Place place = placeOf(context.root()["layers"].keySpot());
  context.findings().addAt(problem::kUnknownLayerChosen(quoted(id), listed(ids)), place)->nearest =
      text::nearest(id, ids);
}

/// Returns the chosen layers in declaration order, leaving out any that conflicts with an earlier one. If `strict` is
/// given, each one left out is reported to it.
std::vector<Index> select(const Ruleset& rules, std::span<const std::string> chosen, Context* strict) {
  std::vector<bool> isChosen(rules.layers.size());
  for (const std::string& id : chosen) {
    if (const auto index = rules.layers.find(id)) {
      isChosen[*index] = true;
    } else if (strict != nullptr) {
      reportUnknownLayer(*strict, rules, id);
    }
  }
  std::vector<Index> kept;
  for (Index index = 0; index < rules.layers.size(); ++index) {
    if (!isChosen[index]) continue;
    const Layer& layer = rules.layers[index];
    const auto rival = std::ranges::find_first_of(kept, layer.conflicts);
    if (rival == kept.end()) {
      kept.push_back(index);
    } else if (strict != nullptr) {
      strict->report(problem::kConflictingLayersChosen(rules.layers[*rival].id, layer.id), strict->nodeAt(layer.where));
    }
  }
  return kept;
}

void append(std::string& guidance, std::string_view piece) {
  guidance = text::trim(text::concat({text::trim(guidance), " ", text::trim(piece)}));
}

void narrow(Field& field, const Layer::Narrowing& narrowing) {
  std::erase_if(field.values, [&](const Choice& choice) { return narrowing.removes(choice.value); });
  if (narrowing.newDefault) field.declaredDefault = *narrowing.newDefault;
  const auto isDefault = [&](const Choice& choice) { return field.declaredDefault == Scalar(choice.value); };
  if (std::ranges::none_of(field.values, isDefault)) field.declaredDefault.reset();
  field.blank = field.declaredDefault.value_or(field.values.front().value);
}

bool hides(const EntryHiding& rule, const FilterValue& value) {
  const auto isListed = [&](const std::string& word) { return value.has(word); };
  switch (rule.test) {
    case EntryHiding::Test::Above: return value.number && *value.number > rule.number;
    case EntryHiding::Test::Below: return value.number && *value.number < rule.number;
    case EntryHiding::Test::Equals: return std::ranges::any_of(rule.words, isListed);
    case EntryHiding::Test::NotIn: return !value.words.empty() && std::ranges::none_of(rule.words, isListed);
  }
  return false;
}

void hideEntries(Sheet& sheet, const EntryHiding& rule) {
  if (sheet.catalogs.empty()) return;
  Declared<CatalogEntry>& entries = sheet.catalogs[rule.catalog].entries;
  // NOLINTNEXTLINE(modernize-loop-convert): a Declared iterates only as const.
  for (Index at = 0; at < entries.size(); ++at) {
    if (hides(rule, entries[at].filters[rule.filter])) entries[at].hidden = true;
  }
}

void applyActive(Ruleset& rules, Active active) {
  for (const Index index : active) {
    const Layer& layer = rules.layers[index];
    append(rules.gm.checkGuidance, layer.guidance);
    append(rules.gm.worldGuidance, layer.worldGuidance);
    for (const Layer::Narrowing& narrowing : layer.fields) narrow(rules.sheet.fields[narrowing.field], narrowing);
    for (const EntryHiding& hiding : layer.hidings) {
      hideEntries(rules.sheet, hiding);
      if (rules.party) hideEntries(rules.party->sheet, hiding);
    }
  }
  rules.resolution.ladder = ladderUnder(rules, active);
  for (Index index = 0; index < rules.overrides.size(); ++index) {
    rules.overrides[index].resolution.ladder = rules.resolution.ladder;
  }
}

/// Fills `appliedLayers`. Gives, for each active layer that is skipped, the rule that it would break.
std::vector<std::optional<std::string_view>> admit(Ruleset& rules, Active active) {
  std::vector<std::optional<std::string_view>> skippedFor(rules.layers.size());
  const bool allFit = !brokenRule(rules, active);
  for (const Index index : active) {
    rules.appliedLayers.push_back(index);
    skippedFor[index] = allFit ? std::nullopt : brokenRule(rules, rules.appliedLayers);
    if (skippedFor[index]) rules.appliedLayers.pop_back();
  }
  return skippedFor;
}

}  // namespace

void applyLayers(Context& context, Ruleset& rules, std::span<const std::string> chosen, LayerChoice choice) {
  const std::vector<Index> active = select(rules, chosen, choice == LayerChoice::NewGame ? &context : nullptr);
  const auto skippedFor = admit(rules, active);
  for (Index index = 0; index < rules.layers.size(); ++index) {
    const Layer& layer = rules.layers[index];
    // Also warn about a layer that is not chosen, but would be skipped if it were chosen alone.
    const auto rule = std::ranges::contains(active, index) ? skippedFor[index] : brokenRule(rules, std::array{index});
    if (rule) context.report(problem::kLayerSkipped(layer.id, *rule), context.nodeAt(layer.where));
  }
  applyActive(rules, rules.appliedLayers);
}

std::shared_ptr<const Ruleset> underLayers(std::shared_ptr<const Ruleset> base, std::span<const std::string> chosen) {
  const std::vector<Index> active = select(*base, chosen, nullptr);
  if (active.empty()) return base;
  auto rules = std::make_shared<Ruleset>(*base);
  admit(*rules, active);
  applyActive(*rules, rules->appliedLayers);
  return rules;
}

}  // namespace bombowa::ruleset
