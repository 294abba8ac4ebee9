#include "load/load.h"

#include "check/foreign.h"
#include "check/structure.h"
#include "check/syntax.h"
#include "format/format.h"
#include "format/limits.h"
#include "load/layering.h"
#include "read/document/document.h"
#include "read/refs.h"

namespace bombowa::ruleset {
namespace {

std::vector<LayerOffer> offersOf(const Declared<Layer>& layers) {
  std::vector<LayerOffer> offers;
  for (const Layer& layer : layers) {
    if (layer.id.empty()) continue;
    LayerOffer& offer = offers.emplace_back(LayerOffer{.id = layer.id, .label = layer.label, .summary = layer.summary});
    for (const Index rival : layer.conflicts) offer.conflicts.push_back(layers[rival].id);
  }
  return offers;
}

}  // namespace

Loaded loadRuleset(std::string_view text, std::span<const std::string> layers, LayerChoice choice, NameLog* names) {
  const auto document = parseWithinLimits(text);
  if (!document) return {.report = {.diagnostics = {document.error()}}};
  Marks marks(*document);
  Findings findings(marks);
  if (refuseForeignDocument(document->root(), findings)) return {.report = std::move(findings).finish()};

  checkStructure(format::documentShape(), marks, findings);
  if (text.size() > format::kLargeFileBytes) {
    findings.needs(format::kLargeFileMinor, document->root(), "> " + std::to_string(format::kLargeFileBytes) + " B");
  }
  const auto rules = std::make_shared<Ruleset>();
  Context context(marks, findings, names);
  readDocument(context, *rules);
  if (!findings.hasErrors()) applyLayers(context, *rules, layers, choice);

  Loaded loaded{.ruleset = findings.hasErrors() ? nullptr : rules};
  loaded.report = std::move(findings).finish();
  loaded.report.id = rules->id;
  loaded.report.name = rules->name;
  loaded.report.layers = offersOf(rules->layers);
  return loaded;
}

LoadedRef loadValueRef(std::string_view text, const Ruleset& ruleset, const Sheet& sheet) {
  const auto document = parseWithinLimits(text);
  if (!document) return {.report = {.diagnostics = {document.error()}}};
  Marks marks(*document);
  Findings findings(marks);
  checkStructure(format::valueRefShape(), marks, findings);
  Context context(marks, findings);
  Scope scope{.context = context, .rules = ruleset, .sheet = sheet};
  LoadedRef loaded{.ref = readRef(scope, context.root(), {.canBeHidden = true})};
  if (findings.hasErrors()) loaded.ref.reset();
  loaded.report = std::move(findings).finish();
  return loaded;
}

}  // namespace bombowa::ruleset
