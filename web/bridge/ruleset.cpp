#include <emscripten/bind.h>

#include <cstdint>

#include "bridge/heap_text.h"
#include "bridge/language.h"
#include "bridge/ruleset_last.h"
#include "bridge/ruleset_report.h"
#include "format/format.h"
#include "format/limits.h"
#include "load/load.h"

namespace bombowa::bridge {
namespace {

struct Validated {
  std::string text;
  std::optional<ruleset::Loaded> loaded;
};

Validated& validated() {
  static Validated last;
  return last;
}

std::string validate(std::uintptr_t address, std::size_t size) {
  Validated& last = validated();
  last.loaded.reset();
  last.text = heapText(address, size);
  return reportJson(last.loaded.emplace(ruleset::loadRuleset(last.text)).report, last.text);
}

std::string schema() { return ruleset::format::schemaText(translation()); }

}  // namespace

const ruleset::Loaded* lastValidated(std::string_view text) {
  const Validated& last = validated();
  return last.loaded && last.text == text ? &*last.loaded : nullptr;
}

EMSCRIPTEN_BINDINGS(ruleset) {
  emscripten::constant("mostRulesetBytes", ruleset::format::kMostBytes);
  emscripten::function("validateRuleset", validate);
  emscripten::function("rulesetSchema", schema);
}

}  // namespace bombowa::bridge
