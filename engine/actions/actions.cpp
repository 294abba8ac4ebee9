#include "actions/actions.h"

#include <algorithm>

#include "checks/menu.h"
#include "checks/roller.h"
#include "clocks/clock_command.h"
#include "commands/names.h"
#include "sheet/rollable_rows.h"
#include "table/who.h"
#include "tags/plain_text.h"
#include "tags/receipt.h"
#include "text/wording.h"

namespace bombowa::engine {
namespace {

std::unexpected<Failure> notOnSheet(std::string_view id) { return fail(Fault::NotOnSheet, {text::excerpt(id)}); }

/// An earlier label can answer to a later id, so each name is tried with the look-up that the command will make.
template <class Reaches>
Result<std::string> reachingName(const std::string& id, const std::string& label, const Reaches& reaches) {
  for (const std::string& name : {id, label}) {
    if (fitsInTag(TagKind::Sheet, name) && reaches(text::trim(name))) return name;
  }
  return fail(Fault::UnreachableName, {text::excerpt(label)});
}

template <class Declarations, class Find>
Result<std::string> spelt(const Declarations& declarations, std::string_view id, const Find& find) {
  const std::optional<Index> at = declarations.find(id);
  if (!at) return notOnSheet(id);
  return reachingName(declarations[*at].id, declarations[*at].label,
                      [&](std::string_view name) { return find(name) == at; });
}

template <class Declarations>
Result<std::string> spelt(const Declarations& declarations, std::string_view id) {
  return spelt(declarations, id, [&](std::string_view name) { return findNamed(declarations, name); });
}

Result<std::string> speltTrack(const Sheet& sheet, std::string_view id) {
  return spelt(sheet.rules().live.tracks, id, [&](std::string_view name) { return findTrack(sheet, name); });
}

std::optional<Index> indexOf(const Sheet& sheet, const Rolled& rolled) {
  const ruleset::Sheet& rules = sheet.rules();
  if (rolled.kind == Subject::Kind::Ability) return rules.abilities.find(rolled.id);
  if (rolled.kind != Subject::Kind::Row) {
    return (rolled.kind == Subject::Kind::Save ? rules.saves : rules.skills).find(rolled.id);
  }
  const std::optional<Index> list = rules.lists.find(rolled.list);
  const std::optional<Index> check = list ? rules.lists[*list].checks.find(rolled.id) : std::nullopt;
  return check ? sheet.rollableRows().find(*list, rolled.row, *check) : std::nullopt;
}

}  // namespace

Actions::Actions(const TableState& state, std::optional<std::size_t> place)
    : state_(state), place_(place), sheet_(place ? state.characters[*place].sheet : state.party->sheet) {}

Result<std::string> Actions::nameInTags() const {
  const std::string& name = state_.characters[*place_].name;
  const CheckRequest asked{.who = withoutTagMarks(name)};
  const Roller roller = findRoller(state_.characters, asked);
  if (roller.kind == Roller::Kind::Character && roller.character == place_) return asked.who;
  return fail(Fault::UnreachableCharacter, {text::excerpt(name)});
}

Result<void> Actions::checkReach() const {
  return place_ > 0U ? nameInTags().transform([](const std::string&) {}) : Result<void>();
}

TagWriter Actions::sheetTag(std::string_view op) const {
  TagWriter tag(TagKind::Sheet);
  if (!place_) tag.add("sheet", "party");
  if (place_ > 0U) tag.addFound("who", nameInTags());
  return tag.add("op", op);
}

Result<std::string> Actions::changePool(std::string_view op, std::string_view key, int amount) const {
  const auto pool = std::ranges::find(sheet_.pools(), key, &Pool::key);
  if (pool == sheet_.pools().end()) return notOnSheet(key);
  const auto name = reachingName(pool->key, pool->label, [&](std::string_view each) {
    const auto found = findPool(sheet_, each);
    return found && found->key == key;
  });
  return sheetTag(op).addFound("pool", name).add("amount", amount).text();
}

Result<std::string> Actions::moveTrack(std::string_view track, int by) const {
  return sheetTag("track").addFound("track", speltTrack(sheet_, track)).add("by", by).text();
}

Result<Index> Actions::woundTrackOf(std::string_view track) const {
  const auto& tracks = sheet_.rules().live.tracks;
  const std::optional<Index> at = tracks.find(track);
  return at && tracks[*at].wounds ? Result<Index>(*at) : notOnSheet(track);
}

TagWriter Actions::woundTag(Index track, std::string_view kind, int amount) const {
  const ruleset::Track& declared = sheet_.rules().live.tracks[track];
  return sheetTag("damage")
      .addFound("track", speltTrack(sheet_, declared.id))
      .addFound("kind", spelt(declared.wounds->kinds, kind))
      .add("amount", amount);
}

Result<std::string> Actions::wound(std::string_view track, std::string_view kind) const {
  return woundTrackOf(track).and_then([&](Index at) { return woundTag(at, kind, 1).text(); });
}

/// No command heals a box by its number, and healing goes from the far end. So on an indexed track the later marks of
/// the same kind are healed with it, and put back a run at a time.
Result<std::string> Actions::healBox(Index track, std::size_t box) const {
  const ruleset::Wounds& wounds = *sheet_.rules().live.tracks[track].wounds;
  const auto& [boxes, overflow] = sheet_.tracks()[track].marks;
  const std::string& kind = wounds.kinds[*boxes[box]].id;
  if (!wounds.indexed || overflow > 0) return woundTag(track, kind, -1).text();

  const auto clicked = boxes.begin() + static_cast<std::ptrdiff_t>(box);
  auto tags = woundTag(track, kind, -static_cast<int>(std::count(clicked, boxes.end(), *clicked))).text();
  for (auto run = std::find(clicked + 1, boxes.end(), *clicked); tags && run != boxes.end();) {
    const auto end = std::find_if(run, boxes.end(), [&](const auto& mark) { return mark != *clicked; });
    const int first = static_cast<int>(run - boxes.begin()) + 1;
    tags->append(" ").append(*woundTag(track, kind, static_cast<int>(end - run)).add("box", first).text());
    run = std::find(end, boxes.end(), *clicked);
  }
  return tags;
}

Result<std::string> Actions::toggleBox(std::string_view track, std::size_t box, std::string_view kind) const {
  return woundTrackOf(track).and_then([&](Index at) -> Result<std::string> {
    const Marks& marks = sheet_.tracks()[at].marks;
    if (box >= marks.boxes.size()) return notOnSheet(text::concat({track, " ", std::to_string(box + 1)}));
    if (marks.boxes[box]) return healBox(at, box);
    const int number = static_cast<int>(box) + 1;
    if (sheet_.rules().live.tracks[at].wounds->indexed) return woundTag(at, kind, 1).add("box", number).text();
    return woundTag(at, kind, number - marks.marked()).text();
  });
}

Result<std::string> Actions::setCondition(std::string_view condition, bool on) const {
  return sheetTag("condition")
      .addFound("condition", spelt(sheet_.rules().live.conditions, condition))
      .add("state", on ? "on" : "off")
      .text();
}

Result<std::string> Actions::setState(std::string_view state, std::string_view value) const {
  const auto& states = sheet_.rules().live.states;
  const std::optional<Index> at = states.find(state);
  const std::optional<Index> chosen = at ? findChoice(states[*at].values, value) : std::nullopt;
  if (!chosen) return notOnSheet(at ? value : state);
  const ruleset::Choice& choice = states[*at].values[*chosen];
  return sheetTag("state")
      .addFound("state", spelt(states, state, [&](std::string_view name) { return findState(sheet_, name); }))
      .addFound("value",
                reachingName(choice.value, choice.label,
                             [&](std::string_view name) { return findStateValue(states[*at], name) == chosen; }))
      .text();
}

Result<std::string> Actions::writeNote(std::string_view note, std::string_view text) const {
  return sheetTag("note").addFound("field", spelt(sheet_.rules().live.text, note)).add("value", text).text();
}

Result<std::string> Actions::rest(std::string_view rest) const {
  return sheetTag("rest").addFound("rest", spelt(state_.rules->rests, rest)).text();
}

Result<std::string> Actions::skillName(const Rolled& rolled) const {
  const std::optional<Index> index = indexOf(sheet_, rolled);
  if (!index) return notOnSheet(rolled.id);
  if (const auto name = Subjects(sheet_.rules(), &sheet_).nameOf(rolled.kind, *index)) return withoutTagMarks(*name);
  const bool isRow = rolled.kind == Subject::Kind::Row;
  return fail(Fault::UnreachableName, {text::excerpt(isRow ? sheet_.rollableRows().all()[*index].label : rolled.id)});
}

Result<std::string> Actions::roll(const Rolled& rolled, std::size_t step, const CheckAttributes& more) const {
  const ruleset::Resolution& resolution = state_.rules->resolution;
  if (!place_ || step >= resolution.ladder.size()) return notOnSheet(rolled.id);
  TagWriter tag(TagKind::SkillCheck);
  if (place_ > 0U) tag.addFound("who", nameInTags());
  tag.addFound("skill", skillName(rolled));
  for (const auto& [key, value] : attributesFor(resolution.ladder[step], resolution)) {
    tag.add(key, withoutTagMarks(value));
  }
  for (const auto& [key, value] : more) tag.add(key, value);
  return tag.text();
}

Result<std::string> clockCommand(std::string_view name, std::string_view action, std::optional<int> number) {
  if (!isLegalClockName(text::trim(name))) return fail(Fault::BadClockName);
  TagWriter tag(TagKind::Clock);
  tag.add("name", text::trim(name));
  return (number ? tag.add(action, *number) : tag.addBare(action)).text();
}

}  // namespace bombowa::engine
