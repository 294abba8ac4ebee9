#include "front/screen.h"

#include <algorithm>

namespace bombowa::game {
namespace {

// From the hitbox's centre to the top of the art, in map units.
constexpr double kCaptainHeight = 56;
constexpr double kGoblinHeight = 36;

}  // namespace

std::vector<KeyBinding> keyLayoutFor(const Arena& arena, bool sharedKeyboard) {
  std::vector<std::string_view> actionKeys;
  for (const Action& action : arena.actions()) actionKeys.emplace_back(action.key);
  return keyLayout(sharedKeyboard, actionKeys);
}

void Screen::beginRound(bool sharedKeyboard) {
  controls_ = Controls(keyLayoutFor(*arena_, sharedKeyboard));
  clock_ = {};
  scene_ = {};
}

bool Screen::advance(double seconds) {
  cues_.clear();
  for (int due = clock_.advance(seconds); due > 0; --due) {
    playTick();
    if (arena_->hasWorkedHard()) break;
  }
  return !scene_.finished();
}

void Screen::playTick() {
  const auto players = arena_->simulation().players();
  std::vector<Input> inputs;
  for (std::size_t player = 0; player < std::min(players.size(), kLocalPlayers); ++player) {
    inputs.push_back(controls_.take(player, !players[player].boomerang));
  }
  std::vector<Event> events;
  events.append_range(arena_->step(inputs));
  addSummoned(events);
  for (const Event& event : events) {
    const auto alike = [&](const Event& cue) { return cue.what == event.what && cue.player == event.player; };
    if (std::ranges::none_of(cues_, alike)) cues_.push_back(event);
  }
  scene_.watch(*arena_, events);
}

void Screen::addSummoned(std::vector<Event>& events) {
  for (const Goblin& goblin : arena_->simulation().goblins()) {
    if (!goblin.summoned || goblin.id <= lastSummoned_) continue;
    lastSummoned_ = goblin.id;
    events.push_back({.what = Happening::GoblinAppeared, .where = goblin.place.now, .goblin = goblin.id});
  }
}

void Screen::draw(bool calm) {
  canvas_.draw(scene_.compose(*arena_, clock_.blend(), calm), arena_->simulation().tuning().map);
}

std::optional<Vec2> Screen::overHead(scoreboard::EntityId id) const {
  const auto entity = arena_->world().find(id);
  if (!entity) return std::nullopt;
  const double height = entity->isPlayer() ? kCaptainHeight : kGoblinHeight;
  return onCanvas(arena_->world().centreAt(entity->position) - Vec2{.y = height});
}

Vec2 Screen::onCanvas(Vec2 point) const {
  const View view = viewToFit(canvas_.size(), arena_->simulation().tuning().map);
  const Vec2 pixel = view.origin + point * view.scale;
  return {.x = pixel.x / canvas_.size().x, .y = pixel.y / canvas_.size().y};
}

}  // namespace bombowa::game
