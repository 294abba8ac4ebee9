// For the page alone. Nothing here touches SDL until `dress` is called.
#include "front/screen.h"

#include <emscripten/bind.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "bridge/reply.h"

namespace bombowa::bridge {
namespace {

using game::Screen;

void writePoint(json::Writer& out, game::Vec2 point) { out.member("x", point.x).member("y", point.y); }

std::string partIds(const Screen& /*screen*/) {
  return answer([](json::Writer& out) { out.array(game::kPartIds); });
}

std::string viewToFit(const Screen& screen, double width, double height) {
  const game::View view = game::viewToFit({.x = width, .y = height}, screen.arena().simulation().tuning().map);
  return answer(
      [&](json::Writer& out) { out.object([&] { writePoint(out.member("scale", view.scale), view.origin); }); });
}

game::Box boxOf(json::Value box) {
  return {
      .x = box["x"].number(), .y = box["y"].number(), .width = box["width"].number(), .height = box["height"].number()};
}

std::string dress(Screen& screen, int width, int height, const std::string& backdrop, int atlasWidth, int atlasHeight,
                  const std::string& atlas, const std::string& layoutJson) {
  const auto entries = json::Document::parse(layoutJson);
  game::AtlasLayout layout{};
  for (std::size_t part = 0; entries && part < layout.size(); ++part) {
    const json::Value entry = entries->root().at(part);
    layout.at(part) = {.aroundPivot = boxOf(entry["aroundPivot"]), .inAtlas = boxOf(entry["inAtlas"])};
  }
  const bool dressed = screen.canvas().dress({.width = width, .height = height, .pixels = backdrop},
                                             {.width = atlasWidth, .height = atlasHeight, .pixels = atlas}, layout);
  return dressed ? done() : refusal("no-canvas", SDL_GetError());
}

std::string overHead(const Screen& screen, scoreboard::EntityId entity) {
  const auto point = screen.overHead(entity);
  return answer([&](json::Writer& out) { point ? out.object([&] { writePoint(out, *point); }) : out.null(); });
}

/// Cue["what"] in api/screen.ts.
std::string_view cueName(game::Happening happening) {
  using enum game::Happening;
  switch (happening) {
    case Thrown: return "thrown";
    case Caught: return "caught";
    case GoblinAppeared: return "goblinAppeared";
    case GoblinHit: return "goblinHit";
    case GoblinDefeated: return "goblinDefeated";
    case PlayerHit: return "playerHit";
    case Shrugged: return "shrugged";
    case PlayerDown: return "playerDown";
    case Healed: return "healed";
    case Revived: return "revived";
    case Acted: return "acted";
    case ActionFailed: return "actionFailed";
    case ActionRefused: return "actionRefused";
    case Dashed: return "dashed";
    case Guarded: return "guarded";
    case Burst: return "burst";
    case Froze: return "froze";
    case ClockFilled: return "clockFilled";
  }
  return {};
}

std::string cues(const Screen& screen) {
  return answer([&](json::Writer& out) {
    out.array(screen.cues(), [&](const game::Event& event) {
      out.object([&] {
        out.member("what", cueName(event.what)).member("player", event.player).member("action", event.action);
        writePoint(out, screen.onCanvas(event.where));
      });
    });
  });
}

void undress(Screen& screen) { screen.canvas().undress(); }
bool accelerated(Screen& screen) { return screen.canvas().accelerated(); }
bool press(Screen& screen, const std::string& code) { return screen.controls().keyboard().press(code); }
void release(Screen& screen, const std::string& code) { screen.controls().keyboard().release(code); }
void releaseAll(Screen& screen) { screen.controls().releaseAll(); }

void reportPad(Screen& screen, std::size_t player, double leftX, double leftY, double rightX, double rightY,
               std::uint32_t buttons) {
  if (player >= game::kLocalPlayers) return;
  screen.controls().gamepad(player).report(
      {.leftStick = {.x = leftX, .y = leftY}, .rightStick = {.x = rightX, .y = rightY}, .buttons = buttons});
}

}  // namespace

EMSCRIPTEN_BINDINGS(screen) {
  emscripten::class_<Screen>("Screen")
      .constructor<std::shared_ptr<game::Arena>>()
      .function("partIds", &partIds)
      .function("viewToFit", &viewToFit)
      .function("dress", &dress)
      .function("beginRound", &Screen::beginRound)
      .function("advance", &Screen::advance)
      .function("draw", &Screen::draw)
      .function("overHead", &overHead)
      .function("cues", &cues)
      .function("undress", &undress)
      .function("accelerated", &accelerated)
      .function("reportPad", &reportPad)
      .function("press", &press)
      .function("release", &release)
      .function("releaseAll", &releaseAll);
}

}  // namespace bombowa::bridge
