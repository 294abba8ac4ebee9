// What the page's sheet asks for beyond the public interface. The types are in api/sheet-actions.ts.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "actions/actions.h"
#include "bridge/language.h"
#include "bridge/sheet_view.h"
#include "bridge/table.h"
#include "commands/check_parameters.h"
#include "commands/offers.h"
#include "sheet/column_roll.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

using engine::Actions;
using engine::Result;
using engine::Table;

/// Nine digits are the most that a tag reads.
int tagNumber(json::Value value) { return text::floorWithin(value.number(), -999'999'999, 999'999'999); }

Result<Actions> actionsOf(const Table& table, const std::string& whoJson) {
  return sheetHolderOf(table, whoJson).transform([&](const engine::Character* holder) {
    const engine::TableState& state = table.state();
    const bool isParty = state.party && holder == &*state.party;
    return Actions(state, isParty ? std::nullopt : std::optional<std::size_t>(holder - state.characters.data()));
  });
}

Result<std::string> rollCommand(const Actions& actions, json::Value action) {
  using Kind = engine::Subject::Kind;
  const std::string_view subject = action["subject"].string();
  engine::Rolled rolled{.id = std::string(action["id"].string()),
                        .list = std::string(action["list"].string()),
                        .row = static_cast<ruleset::Index>(positionOf(action["row"].number()))};
  if (subject == "ability") rolled.kind = Kind::Ability;
  if (subject == "save") rolled.kind = Kind::Save;
  if (subject == "row") rolled.kind = Kind::Row;
  engine::CheckAttributes more;
  for (const json::Value extra : action["extras"]) more.emplace_back(extra.key(), extra.string());
  return actions.roll(rolled, positionOf(action["step"].number()), more);
}

Result<std::string> commandOf(const Actions& actions, json::Value action) {
  const std::string_view kind = action["kind"].string();
  const std::string_view id = action["id"].string();
  const std::string_view value = action["value"].string();
  if (kind == "roll") return rollCommand(actions, action);
  if (kind == "track") return actions.moveTrack(id, tagNumber(action["by"]));
  if (kind == "box") return actions.toggleBox(id, positionOf(action["box"].number()), value);
  if (kind == "wound") return actions.wound(id, value);
  if (kind == "condition") return actions.setCondition(id, action["on"].boolean());
  if (kind == "state") return actions.setState(id, value);
  if (kind == "note") return actions.writeNote(id, value);
  if (kind == "rest") return actions.rest(id);
  return actions.changePool(kind, id, tagNumber(action["amount"]));
}

void writeCommand(json::Writer& out, const std::string& command) { out.value(command); }

std::string sheetCommand(const Table& table, const std::string& whoJson, const std::string& actionJson) {
  const auto action = engine::parseJson(actionJson);
  if (!action) return refusalOf(action.error());
  return replyOf(actionsOf(table, whoJson).and_then([&](const Actions& on) { return commandOf(on, action->root()); }),
                 writeCommand);
}

std::string clockTag(const std::string& name, const std::string& action, double number) {
  const auto given = action == "clear" ? std::nullopt : std::optional{text::floorWithin(number, -1000, 1000)};
  return replyOf(engine::clockCommand(name, action, given), writeCommand);
}

void writeRollMenu(json::Writer& out, const engine::TableState& state) {
  const ruleset::Ruleset& rules = *state.rules;
  out.key("ladder").array(rules.resolution.ladder, [&](const ruleset::LadderStep& step) {
    out.object([&] { out.member("label", step.label).member("dc", step.difficulty); });
  });
  out.key("extras").array(engine::rollParameters(rules), [&](const engine::Parameter& parameter) {
    out.object([&] {
      out.member("key", parameter.key)
          .key("offers")
          .array(offersFor(parameter.takes, state, engine::Attributes(""), 0),
                 [&](const engine::Offer& offer) { out.value(offer.name); });
    });
  });
}

std::string playMenu(const Table& table, const std::string& whoJson) {
  const ruleset::Ruleset& rules = table.rules();
  const ruleset::Live& live = rules.sheet.live;
  return replyOf(actionsOf(table, whoJson), [&](json::Writer& out, const Actions& actions) {
    out.object([&] {
      const Result<void> reach = actions.checkReach();
      out.member("unreachable", reach ? std::nullopt : std::optional{messageOf(reach.error(), translation())});
      writeRollMenu(out, table.state());
      const bool hasHealthPool = rules.combat && !rules.combat->healthIsTrack;
      out.member("healthPool", hasHealthPool ? std::optional{live.pools[rules.combat->health].id} : std::nullopt);
      out.member("penaltyTrack", rules.resolution.penaltyFrom.transform([&](auto at) { return live.tracks[at].id; }));
      out.key("clockSizes").array(rules.clocks ? rules.clocks->sizes : std::vector<int>());
    });
  });
}

Result<engine::CellRoll> rollAskedCell(const engine::Sheet& sheet, json::Value asked) {
  const std::optional<ruleset::Index> listAt = sheet.rules().lists.find(asked["list"].string());
  const ruleset::List* list = listAt ? &sheet.rules().lists[*listAt] : nullptr;
  const auto column = list ? list->columns.find(asked["column"].string()) : std::nullopt;
  if (!column) return engine::fail(engine::Fault::NotOnSheet, {std::string(asked["column"].string())});
  engine::Random random(positionOf(asked["seed"].number()));
  const auto row = static_cast<ruleset::Index>(positionOf(asked["row"].number()));
  if (auto rolled = row < sheet.rowCount(*listAt) ? rollCell(sheet, *listAt, row, *column, random) : std::nullopt) {
    return *rolled;
  }
  return engine::fail(engine::Fault::NoDie, {list->columns[*column].label});
}

std::string cellRoll(const Table& table, const std::string& whoJson, const std::string& cellJson) {
  const auto asked = engine::parseJson(cellJson);
  if (!asked) return refusalOf(asked.error());
  const auto rolled = sheetHolderOf(table, whoJson).and_then([&](const engine::Character* holder) {
    return rollAskedCell(holder->sheet, asked->root());
  });
  return replyOf(rolled, [](json::Writer& out, const engine::CellRoll& roll) {
    out.object([&] { out.member("sides", roll.sides).member("value", roll.value).key("faces").array(roll.faces); });
  });
}

std::shared_ptr<Table> scratchCopy(const Table& table) { return std::make_shared<Table>(table); }

}  // namespace

EMSCRIPTEN_BINDINGS(sheet_actions) {
  emscripten::function("sheetCommand", &sheetCommand);
  emscripten::function("sheetClockCommand", &clockTag);
  emscripten::function("sheetPlayMenu", &playMenu);
  emscripten::function("sheetRollCell", &cellRoll);
  emscripten::function("tableCopy", &scratchCopy);
}

}  // namespace bombowa::bridge
