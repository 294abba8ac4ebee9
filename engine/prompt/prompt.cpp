#include "prompt/prompt.h"

#include <algorithm>

#include "prompt/blocks.h"
#include "prompt/instructions.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::string_view kCutNotice = "(GM rules reference cut for context limit)";
using Part = PromptPart::Name;

std::string referenceBlock(std::string_view line) {
  return text::concat({"<ruleset_gm_reference>\nGame Master rules reference\n", line, "\n</ruleset_gm_reference>"});
}

std::string oppositionNote(const ruleset::GameMaster& gm) {
  if (gm.playsOpposition) {
    return "You play the opposition, provided the player lets you play bosses. In a fight, pick each enemy's turn from "
           "the options that the engine offers. When you do not answer, the engine picks.";
  }
  return "The engine plays the opposition and picks each enemy's turn. You play only bosses and, if the player asks, "
         "named enemies and masterminds.";
}

void fitReference(Prompt& prompt, std::string_view reference, std::size_t budget) {
  const std::size_t size =
      text::utf16Length(prompt.text(PromptPlace::System)) + text::utf16Length(prompt.text(PromptPlace::Turn));
  const std::size_t length = text::utf16Length(reference);
  // A very short reference is not cut, because the notice of the cut would be longer than it.
  if (size <= budget || length <= kCutNotice.size()) return;

  const std::size_t toLose = size - budget + kCutNotice.size() + 1;
  const std::string_view kept = text::cutUtf16(reference, length - std::min(length, toLose));
  prompt.cut = length - text::utf16Length(kept);
  std::ranges::find(prompt.parts, Part::Reference, &PromptPart::name)->text =
      referenceBlock(text::concat({kept, kept.empty() ? "" : " ", kCutNotice}));
}

}  // namespace

std::string Prompt::text(PromptPlace place) const {
  std::vector<std::string_view> texts;
  for (const PromptPart& part : parts) {
    if (part.place == place) texts.emplace_back(part.text);
  }
  return text::join(texts, "\n\n");
}

Prompt promptOf(const TableState& state, const PromptOptions& options) {
  const ruleset::Ruleset& rules = *state.rules;
  Prompt prompt;
  const auto add = [&](Part name, PromptPlace place, std::string text) {
    if (!text.empty()) prompt.parts.push_back({.name = name, .place = place, .text = std::move(text)});
  };
  const PromptPlace instructions = options.split ? PromptPlace::System : PromptPlace::Turn;
  const std::string sheets = sheetBlocks(state);

  add(Part::Opposition, PromptPlace::System, oppositionNote(rules.gm));
  if (!rules.gm.reference.empty()) add(Part::Reference, PromptPlace::System, referenceBlock(rules.gm.reference));
  add(Part::Checks, instructions, checkInstructions(rules));
  add(Part::Dice, instructions,
      "For anything else left to chance, ask for a roll and wait for it. Never make up what a die shows.");
  if (!sheets.empty()) add(Part::SheetRules, instructions, sheetInstructions(rules));
  add(Part::Sheets, PromptPlace::Turn, sheets);
  if (rules.clocks) {
    add(Part::ClockRules, instructions, clockInstructions(*rules.clocks));
    add(Part::Clocks, PromptPlace::Turn, openClocks(state.clocks));
  }
  if (options.split && !sheets.empty()) {
    add(Part::Note, PromptPlace::System, "The sheets as they stand follow the conversation, on every turn.");
  }
  add(Part::World, PromptPlace::World, rules.gm.worldGuidance);
  std::ranges::stable_sort(prompt.parts, {}, &PromptPart::place);

  if (options.budget) fitReference(prompt, rules.gm.reference, *options.budget);
  return prompt;
}

}  // namespace bombowa::engine
