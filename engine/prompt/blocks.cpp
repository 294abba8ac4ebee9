#include "prompt/blocks.h"

#include <algorithm>

#include "prompt/items.h"
#include "prompt/list_line.h"
#include "prompt/safe_text.h"
#include "sheet/display.h"
#include "sheet/practice.h"
#include "text/numbers.h"

namespace bombowa::engine {
namespace {

using text::numberText;

/// Groups items under their sections' labels, in section order. Items without a section come last.
class BySection {
 public:
  explicit BySection(const ruleset::Sheet& rules) : rules_(&rules), groups_(rules.sections.size() + 1) {}

  void add(std::optional<Index> section, std::string_view label, std::string_view value) {
    groups_[section.value_or(rules_->sections.size())].add({label, " ", value});
  }

  [[nodiscard]] Items items() const {
    Items line("; ");
    for (Index section = 0; section < rules_->sections.size(); ++section) {
      line.add(groups_[section].between(rules_->sections[section].label + ": "));
    }
    return line.add(groups_.back().text());
  }

 private:
  const ruleset::Sheet* rules_;
  std::vector<Items> groups_;
};

std::string abilityLine(const Sheet& sheet, const ruleset::Ruleset& game) {
  BySection line(sheet.rules());
  for (Index index = 0; const ruleset::Ability& ability : sheet.rules().abilities) {
    line.add(ability.section, ability.shortLabel.empty() ? ability.label : ability.shortLabel,
             checkValueText(game, sheet.numbers().abilities[index++].modifier));
  }
  return line.items().text();
}

std::string trainedLine(const Sheet& sheet, const ruleset::Ruleset& game) {
  BySection line(sheet.rules());
  const auto addTrained = [&](const ruleset::Declared<ruleset::Skill>& skills, const std::vector<SkillValue>& values) {
    for (Index index = 0; index < skills.size(); ++index) {
      if (values[index].tier == 0) continue;
      std::string value = checkValueText(game, values[index].number);
      const auto practice = &skills == &sheet.rules().skills ? practiceOf(sheet, index) : std::nullopt;
      if (practice) value += text::concat({" (", numberText(*practice), "%)"});
      line.add(skills[index].section, skills[index].label, value);
    }
  };
  addTrained(sheet.rules().skills, sheet.numbers().skills);
  addTrained(sheet.rules().saves, sheet.numbers().saves);
  return line.items().between("Trained: ");
}

/// Writes the line for `gm.sheetSummary`. A field without a default is left out until the sheet stores a value for it,
/// which a blank sheet does.
std::string summaryLine(const Sheet& sheet) {
  const ruleset::Sheet& rules = sheet.rules();
  Items line;
  for (const Index index : rules.summary.fields) {
    const ruleset::Field& field = rules.fields[index];
    const bool hasValue = field.declaredDefault || sheet.build().fields.contains(field.id);
    const std::string value = hasValue ? safeText(valueText(field, sheet.field(index))) : "";
    if (!value.empty() && !sheet.hides(field.hideWhen)) line.add({field.label, " ", value});
  }
  for (const Index index : rules.summary.derived) {
    const ruleset::Derived& derived = rules.derived[index];
    if (!sheet.hides(derived.hideWhen)) line.add({derived.label, " ", shownText(sheet.numbers().derived[index])});
  }
  return line.text();
}

std::string poolItem(const Pool& pool) {
  return text::concat({pool.declared ? pool.label : safeText(pool.label), " ", poolText(pool).english()});
}

std::string trackItem(const ruleset::Track& rules, const Track& track) {
  if (!rules.wounds) {
    // Compare with the declared default, not `track.start`, or the Game Master would never see what `startFrom` gave.
    const bool atDefault = track.value == std::clamp(rules.start, track.min, track.max);
    const bool shown = !track.hidden && (rules.alwaysShow || !atDefault);
    return shown ? text::concat({rules.label, " ", numberText(track.value)}) : "";
  }
  const Marks& marks = track.marks;
  if (!rules.alwaysShow && marks.marked() == 0 && marks.overflow == 0) return {};

  Items item(" ");
  item.add(woundCountText(rules.label, marks));
  if (const auto furthest = marks.furthest(); furthest && !track.levels.empty()) {
    item.add(safeText(track.levels[*furthest].label));
  }
  if (track.penalty != 0) item.add({numberText(track.penalty), " to rolls"});
  if (marks.overflow > 0) item.add({"+", numberText(marks.overflow), " over"});
  return item.text();
}

void addLiveLines(Items& lines, const Sheet& sheet) {
  const ruleset::Live& live = sheet.rules().live;
  Items tracks;
  for (Index index = 0; index < live.tracks.size(); ++index)
    tracks.add(trackItem(live.tracks[index], sheet.tracks()[index]));
  Items notes;
  for (Index index = 0; index < live.text.size(); ++index) {
    const std::string note = safeText(sheet.note(index));
    if (!note.empty()) notes.add({live.text[index].label, ": ", note});
  }
  Items states;
  for (Index index = 0; const ruleset::State& state : live.states) {
    if (const auto value = sheet.state(index++)) states.add({state.label, " ", safeText(state.values[*value].label)});
  }
  Items conditions;
  for (Index index = 0; const ruleset::Condition& condition : live.conditions) {
    if (sheet.hasCondition(index++)) conditions.add(condition.label);
  }
  lines.add(itemsOf(sheet.pools(), poolItem).text()).add(tracks.text()).add(notes.text()).add(states.text());
  lines.add(conditions.between("Conditions: "));
}

std::string blockOf(std::string_view name, const Sheet& sheet, const ruleset::Ruleset& game) {
  Items lines("\n");
  lines.add(safeText(name)).add(abilityLine(sheet, game)).add(trainedLine(sheet, game)).add(summaryLine(sheet));
  addLiveLines(lines, sheet);
  for (const ruleset::SummaryList& entry : sheet.rules().summary.lists) lines.add(listLine(sheet, entry));
  return std::string(text::trim(lines.text()));
}

}  // namespace

std::string sheetBlocks(const TableState& state) {
  const ruleset::Ruleset& game = *state.rules;
  Items blocks("\n\n");
  for (const Character& character : state.characters) blocks.add(blockOf(character.name, character.sheet, game));
  if (state.party) blocks.add(blockOf(state.rules->party->label, state.party->sheet, game));
  return blocks.between("<character_sheets>\n", "\n</character_sheets>");
}

std::string openClocks(const Clocks& clocks) {
  Items lines("\n");
  for (const Clock& clock : clocks) {
    lines.add({clock.name, ": ", numberText(clock.filled), "/", numberText(clock.size),
               clock.filled == clock.size ? " (done)" : ""});
  }
  return "Open clocks:\n" + (lines.empty() ? "None." : lines.text());
}

}  // namespace bombowa::engine
