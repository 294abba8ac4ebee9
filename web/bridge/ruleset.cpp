#include <emscripten/bind.h>

#include <cstdint>

#include "bridge/heap_text.h"
#include "bridge/language.h"
#include "bridge/ruleset_report.h"
#include "format/format.h"
#include "format/limits.h"
#include "load/load.h"

namespace bombowa::bridge {
namespace {

std::string validate(std::uintptr_t address, std::size_t size) {
  const std::string_view text = heapText(address, size);
  return reportJson(ruleset::loadRuleset(text).report, text);
}

std::string schema() { return ruleset::format::schemaText(translation()); }

}  // namespace

EMSCRIPTEN_BINDINGS(ruleset) {
  emscripten::constant("mostRulesetBytes", ruleset::format::kMostBytes);
  emscripten::function("validateRuleset", validate);
  emscripten::function("rulesetSchema", schema);
}

}  // namespace bombowa::bridge
