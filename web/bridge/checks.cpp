#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>

#include "bridge/check_json.h"
#include "bridge/table.h"
#include "checks/roller.h"
#include "odds/wounded.h"
#include "table/json_reader.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

using engine::Table;

/// With no exponent, which a tag's `dc` would stop at: 1e300 is not 1.
std::string asInTag(double number) {
  constexpr double kLeastPlain = 1e-6;
  constexpr double kMostPlain = 1e20;
  return text::numberText(std::abs(number) < kLeastPlain ? 0 : std::clamp(number, -kMostPlain, kMostPlain));
}

engine::CheckAttributes readCheckAttributes(engine::JsonReader& reader, json::Value root) {
  engine::CheckAttributes attributes;
  for (const json::Value value : reader.object(root)) {
    if (!value.isString() && !value.isNumber()) reader.rejectValue(value, engine::Fault::NotAStringOrNumber);
    attributes.emplace_back(value.key(), value.isString() ? std::string(value.string()) : asInTag(value.number()));
  }
  return attributes;
}

/// `whoJson` is a name as in a tag, empty for the player, or a place.
engine::Result<engine::CheckRequest> checkAskedOf(const Table& table, const std::string& whoJson,
                                                  engine::CheckAttributes attributes) {
  if (const auto who = engine::parseJson(whoJson); who && who->root().isString()) {
    if (!who->root().string().empty()) attributes.emplace_back("who", who->root().string());
    return engine::requestOf(attributes);
  }
  return placeOf(table, whoJson).transform([&](std::size_t place) {
    engine::CheckRequest request = engine::requestOf(attributes);
    request.place = place;
    return request;
  });
}

template <auto write>
std::string forecast(const Table& table, const std::string& whoJson, const std::string& check) {
  const auto request = engine::readJson(check, readCheckAttributes).and_then([&](const auto& attributes) {
    return checkAskedOf(table, whoJson, attributes);
  });
  return replyOf(request, [&](json::Writer& out, const engine::CheckRequest& asked) {
    write(out, engine::forecastOf(table.state(), asked));
  });
}

std::string woundedForecast(const Table& table, double who, const std::string& check, const std::string& track,
                            double marks) {
  const auto& tracks = table.rules().sheet.live.tracks;
  const std::optional<ruleset::Index> at = tracks.find(track);
  if (!at || !tracks[*at].wounds) return refusalOf({engine::Fault::NotOnSheet, {track}});
  const auto request = engine::readJson(check, readCheckAttributes).and_then([&](const auto& attributes) {
    return checkAskedOf(table, text::numberText(who), attributes);
  });
  return replyOf(request, [&](json::Writer& out, const engine::CheckRequest& asked) {
    writeForecast(out, engine::forecastOf(withWounds(table.state(), *asked.place, *at, positionOf(marks)), asked));
  });
}

std::string checkMenu(const Table& table, const std::string& whoJson) {
  return replyOf(checkAskedOf(table, whoJson, {}), [&](json::Writer& out, const engine::CheckRequest& asked) {
    const auto& characters = table.state().characters;
    const engine::Roller roller = engine::findRoller(characters, asked);
    const bool hasSheet = roller.kind == engine::Roller::Kind::Character;
    const engine::Sheet* sheet = hasSheet ? &characters[roller.character].sheet : nullptr;
    writeMenu(out, engine::menuOf(table.rules(), sheet), table.rules().resolution);
  });
}

EMSCRIPTEN_BINDINGS(checks) {
  emscripten::function("checkOdds", &forecast<writeOdds>);
  emscripten::function("checkForecast", &forecast<writeForecast>);
  emscripten::function("checkWoundedForecast", &woundedForecast);
  emscripten::function("checkMenu", &checkMenu);
}

}  // namespace
}  // namespace bombowa::bridge
