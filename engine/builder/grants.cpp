#include "builder/grants.h"

#include <algorithm>

#include "builder/picks.h"
#include "builder/values.h"
#include "sheet/display.h"
#include "sheet/indexed_build.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine::builder {
namespace {

void offerField(SheetWriter& writer, const ruleset::Field& field, const Scalar& value) {
  const Scalar* const own = lookUp(writer.own().fields, field.id);
  const std::string key = keyOf("field", field.id);
  if (isEmpty(own) || *own == field.blank || writer.wasBuilders(key)) writer.set(key, value);
}

/// Shortens a label such as "Duelist (2)" to "Duelist" if the catalog has that label too.
std::string_view plainLabel(const ruleset::Catalog& catalog, std::string_view label) {
  const std::size_t open = label.rfind('(');
  if (open == std::string_view::npos || !label.ends_with(')')) return label;
  const std::string_view rest = text::trim(label.substr(0, open));
  return std::ranges::contains(catalog.entries, rest, &ruleset::CatalogEntry::label) ? rest : label;
}

std::optional<std::string> namesFor(const ruleset::Field& field, const ruleset::Catalog& catalog,
                                    const std::vector<Index>& picks) {
  std::vector<std::string_view> labels;
  for (const Index pick : picks) {
    const ruleset::CatalogEntry& entry = catalog.entries[pick];
    if (findChoice(field.values, entry.id)) return entry.id;
    if (findChoice(field.values, entry.label)) return entry.label;
    labels.push_back(plainLabel(catalog, entry.label));
  }
  if (field.type == ruleset::FieldType::Enum || labels.empty()) return std::nullopt;
  return std::string(text::cutUtf16(text::join(labels, ", "), static_cast<std::size_t>(field.maxLength)));
}

std::optional<Scalar> stampOf(const model::Stamp& stamp, const ruleset::Catalog& parents,
                              const ruleset::CatalogEntry& parent) {
  using Source = model::Stamp::Source;
  if (stamp.source != Source::ParentFilter) return stamp.source == Source::ParentId ? parent.id : parent.label;
  const ruleset::FilterValue& value = parent.filters[stamp.filter];
  if (value.number) return *value.number;
  const bool isText = parents.filters[stamp.filter].type == ruleset::CatalogFilter::Type::Text;
  return isText && !value.words.empty() ? std::optional<Scalar>(value.words.front()) : std::nullopt;
}

Row stampsFor(const Outcome& outcome, const Taken& taken) {
  const auto& steps = outcome.builder().steps;
  const auto& step = *steps[taken.step].as<model::CatalogStep>();
  const ruleset::CatalogEntry* const parent = parentOf(outcome, step, *taken.entry);
  Row stamps;
  for (const model::Stamp& stamp : step.stamps) {
    if (stamp.source == model::Stamp::Source::Value) {
      stamps.emplace(stamp.column, stamp.value);
    } else if (parent != nullptr) {
      const auto& parents = outcome.rules().catalogs[steps[step.within->step].as<model::CatalogStep>()->catalog];
      if (const auto value = stampOf(stamp, parents, *parent)) stamps.emplace(stamp.column, *value);
    }
  }
  return stamps;
}

}  // namespace

void writeFields(const Outcome& outcome, SheetWriter& writer) {
  const ruleset::Sheet& rules = outcome.rules();
  for (const Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const auto& [field, value] : taken.entry->grants->sets) offerField(writer, rules.fields[field], value);
  }
  outcome.forEachVisible<model::CatalogStep>([&](Index at, const model::CatalogStep& step) {
    if (!step.field) return;
    const ruleset::Field& field = rules.fields[*step.field];
    if (const auto names = namesFor(field, rules.catalogs[step.catalog], outcome.steps[at].picks.counting)) {
      offerField(writer, field, *names);
    }
  });
}

void writeRows(const Outcome& outcome, SheetWriter& writer) {
  const auto& catalogs = outcome.rules().catalogs;
  for (const Taken& taken : outcome.taken) writer.wantRows(*taken.catalog, *taken.entry, stampsFor(outcome, taken));
  for (const Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const auto& [catalog, entry] : taken.entry->grants->entries) {
      writer.wantRows(catalogs[catalog], catalogs[catalog].entries[entry]);
    }
  }
  for (const ChoiceState& choice : outcome.choices) {
    if (choice.entries == nullptr) continue;
    const ruleset::Catalog& catalog = catalogs[choice.entries->rules.catalog];
    for (const Index entry : choice.answers) writer.wantRows(catalog, catalog.entries[entry]);
  }
  writer.settleRows();
}

std::vector<std::string> giftsOf(const ruleset::Sheet& rules, const ruleset::CatalogEntry& entry) {
  std::vector<std::string> gifts;
  if (!entry.grants) return gifts;
  const auto add = [&](std::string_view label, std::string_view joint, std::string_view amount) {
    gifts.push_back(text::concat({label, joint, amount}));
  };
  const ruleset::Grants& grants = *entry.grants;
  for (const auto& [ability, amount] : grants.increases) {
    add(rules.abilities[ability].label, " ", text::signedNumberText(amount));
  }
  for (const auto& [ofSave, skill, tier] : grants.training) {
    add((ofSave ? rules.saves : rules.skills)[skill].label, ": ", rules.tiers[tier].label);
  }
  for (const auto& [target, amount, atLeast] : grants.ratings) {
    add(target.label, atLeast ? " ≥ " : " +", text::numberText(atLeast.value_or(amount)));
  }
  for (const auto& [at, value] : grants.sets) {
    const ruleset::Field& field = rules.fields[at];
    if (const auto* const ticked = std::get_if<bool>(&value)) {
      add(field.label, " ", *ticked ? "✓" : "✗");
    } else {
      add(field.label, ": ", valueText(field, value));
    }
  }
  for (const auto& [catalog, at] : grants.entries) gifts.push_back(rules.catalogs[catalog].entries[at].label);
  return gifts;
}

}  // namespace bombowa::engine::builder
