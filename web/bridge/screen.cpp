// For the page alone. Nothing here touches SDL until `dress` is called.
#include "front/screen.h"

#include <emscripten/bind.h>

#include <cstddef>
#include <memory>
#include <string>

#include "bridge/arena_state.h"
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

std::string hud(const Screen& screen) {
  const game::Arena& arena = screen.arena();
  return answer([&](json::Writer& out) {
    out.object([&] {
      out.member("over", arena.simulation().over());
      out.member("points", arena.points()).member("highscore", arena.highscore());
      writeLivesAndHealth(out, arena.lives(0), arena.health(0));
    });
  });
}

std::string healthAtStart(const Screen& /*screen*/, const std::shared_ptr<engine::Table>& table) {
  const game::Health health{table, 0};
  return answer(
      [&](json::Writer& out) { out.object([&] { writeLivesAndHealth(out, health.reading().left, health); }); });
}

bool press(Screen& screen, const std::string& code) { return screen.keyboard().press(code); }
void release(Screen& screen, const std::string& code) { screen.keyboard().release(code); }
void releaseAll(Screen& screen) { screen.keyboard().releaseAll(); }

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
      .function("hud", &hud)
      .function("healthAtStart", &healthAtStart)
      .function("press", &press)
      .function("release", &release)
      .function("releaseAll", &releaseAll);
}

}  // namespace bombowa::bridge
