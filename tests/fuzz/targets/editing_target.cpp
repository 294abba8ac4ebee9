#include <algorithm>
#include <array>

#include "assist/completion.h"
#include "assist/fixes.h"
#include "assist/layout.h"
#include "assist/repairs.h"
#include "assist/symbols.h"
#include "format/format.h"
#include "fuzz/targets/target.h"
#include "json/document.h"
#include "load/load.h"

// Runs the editor's queries on a ruleset's text, valid or broken. The cursor is at the first "|", or else halfway.
namespace bombowa::fuzz {
namespace {

namespace assist = ruleset::assist;

void requireInOrder(std::span<const assist::Edit> edits, std::size_t size) {
  std::size_t reached = 0;
  for (const assist::Edit& edit : edits) {
    require(reached <= edit.span.begin && edit.span.begin <= edit.span.end && edit.span.end <= size);
    reached = edit.span.end;
  }
}

bool runEditing(std::string_view input) {
  std::string text = wellFormed(input);
  std::size_t cursor = text.find('|');
  if (cursor == std::string::npos) {
    cursor = std::min(text.find('"', text.size() / 2), text.size());
  } else {
    text.erase(cursor, 1);
  }
  const std::array sources{assist::rulesetSource(text)};
  require(assist::completionsAt(sources.front(), cursor).replaced.end <= text.size());
  static_cast<void>(assist::symbolsIn(sources)(0, cursor));

  const ruleset::Report report = ruleset::loadRuleset(text).report;
  for (const auto& fixes : assist::fixesFor(text, ruleset::format::documentShape(), report)) {
    for (const assist::Fix& fix : fixes) requireInOrder(fix.edits, text.size());
  }
  std::vector<assist::Edit> repairs;
  for (assist::Repair& repair : assist::repairsOf(text)) repairs.push_back(std::move(repair.edit));
  requireInOrder(repairs, text.size());

  const auto layout = assist::layoutEdits(text);
  if (!layout) return false;
  requireInOrder(*layout, text.size());
  require(repairs.empty() && json::Document::parse(assist::applied(text, *layout)).has_value());
  return true;
}

}  // namespace

Target editingTarget() { return {"editing", runEditing, rulesetTarget().seeds, rulesetTarget().words}; }

}  // namespace bombowa::fuzz
