#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>

#include "bridge/check_json.h"
#include "bridge/table.h"
#include "checks/roller.h"
#include "table/json_reader.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

using engine::Table;

/// As a tag would name them. `whoJson` is a name, empty for the player, or a place.
engine::Result<std::string> rollerName(const Table& table, const std::string& whoJson) {
  if (const auto who = engine::parseJson(whoJson); who && who->root().isString())
    return std::string(who->root().string());
  return placeOf(table, whoJson).transform([&](std::size_t place) { return table.state().characters[place].name; });
}

/// With no exponent, which a tag's `dc` would stop at: 1e300 is not 1.
std::string asInTag(double number) {
  constexpr double kLeastPlain = 1e-6;
  constexpr double kMostPlain = 1e20;
  return text::numberText(std::abs(number) < kLeastPlain ? 0 : std::clamp(number, -kMostPlain, kMostPlain));
}

engine::Result<engine::CheckRequest> readCheck(const std::string& who, const std::string& check) {
  return engine::readJson(check, [&](engine::JsonReader& reader, json::Value root) {
    engine::CheckAttributes attributes;
    for (const json::Value value : reader.object(root)) {
      attributes.emplace_back(value.key(),
                              value.isString() ? std::string(value.string()) : asInTag(reader.number(value)));
    }
    if (!who.empty()) attributes.emplace_back("who", who);
    return engine::requestOf(attributes);
  });
}

template <auto write>
std::string forecast(const Table& table, const std::string& whoJson, const std::string& check) {
  const auto request =
      rollerName(table, whoJson).and_then([&](const std::string& who) { return readCheck(who, check); });
  return replyOf(request, [&](json::Writer& out, const engine::CheckRequest& asked) {
    write(out, engine::forecastOf(table.state(), asked));
  });
}

std::string checkMenu(const Table& table, const std::string& whoJson) {
  return replyOf(rollerName(table, whoJson), [&](json::Writer& out, const std::string& who) {
    const auto& characters = table.state().characters;
    const engine::Roller roller = engine::findRoller(characters, who);
    const bool hasSheet = roller.kind == engine::Roller::Kind::Character;
    const engine::Sheet* sheet = hasSheet ? &characters[roller.character].sheet : nullptr;
    writeMenu(out, engine::menuOf(table.rules(), sheet), table.rules().resolution);
  });
}

EMSCRIPTEN_BINDINGS(checks) {
  emscripten::function("checkOdds", &forecast<writeOdds>);
  emscripten::function("checkForecast", &forecast<writeForecast>);
  emscripten::function("checkMenu", &checkMenu);
}

}  // namespace
}  // namespace bombowa::bridge
