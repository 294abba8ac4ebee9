#include "prompt/prompt.h"

#include <emscripten/bind.h>

#include <array>
#include <climits>

#include "bridge/table.h"
#include "table/json_reader.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace bombowa::bridge {
namespace {

using engine::Prompt;
using engine::PromptPlace;
using engine::Table;

constexpr std::array kPlaces{PromptPlace::System, PromptPlace::Turn, PromptPlace::World};

std::string_view nameOf(PromptPlace place) {
  if (place == PromptPlace::System) return "system";
  return place == PromptPlace::Turn ? "turn" : "world";
}

engine::PromptOptions readPromptOptions(engine::JsonReader& reader, json::Value root) {
  const json::Value given = reader.closedObject(root, {"budget", "split"});
  engine::PromptOptions options{.split = given["split"].boolean()};
  if (given["budget"]) options.budget = text::floorWithin(reader.number(given["budget"]), 0, INT_MAX);
  return options;
}

void addTexts(json::Writer& out, const Prompt& prompt, const ruleset::Ruleset& /*rules*/) {
  for (const PromptPlace place : kPlaces) out.member(nameOf(place), prompt.text(place));
}

void addParts(json::Writer& out, const Prompt& prompt, const ruleset::Ruleset& rules) {
  out.key("parts").array(prompt.parts, [&](const engine::PromptPart& part) {
    out.object([&] {
      out.member("name", part.name).member("place", nameOf(part.place));
      out.member("text", part.text).member("size", text::utf16Length(part.text));
    });
  });
  out.key("sizes").object([&] {
    for (const PromptPlace place : kPlaces) out.member(nameOf(place), text::utf16Length(prompt.text(place)));
  });
  out.member("cut", prompt.cut).member("opposition", rules.gm.playsOpposition ? "game-master" : "engine");
}

template <auto addMembers>
std::string prompt(const Table& table, const std::string& optionsJson) {
  const auto options = engine::readJson(optionsJson, readPromptOptions);
  if (!options) return refusalOf(options.error());
  const Prompt built = engine::promptOf(table.state(), *options);
  return answer([&](json::Writer& out) { out.object([&] { addMembers(out, built, table.rules()); }); });
}

EMSCRIPTEN_BINDINGS(prompt) {
  emscripten::function("promptText", &prompt<addTexts>);
  emscripten::function("promptParts", &prompt<addParts>);
}

}  // namespace
}  // namespace bombowa::bridge
