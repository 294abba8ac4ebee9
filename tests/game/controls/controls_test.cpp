#include "controls/controls.h"

#include <doctest/doctest.h>

namespace bombowa::game {
namespace {

using Keys = std::vector<std::string_view>;

void tap(Controls& controls, std::string_view code) {
  REQUIRE(controls.keyboard().press(code));
  controls.keyboard().release(code);
}

TEST_CASE("WSAD move and the arrows throw") {
  const auto inputOf = [](std::string_view code) {
    Keyboard keyboard;
    REQUIRE(keyboard.press(code));
    return keyboard.take();
  };
  CHECK(inputOf("KeyW") == Input{.move = {0, -1}});
  CHECK(inputOf("KeyS") == Input{.move = {0, 1}});
  CHECK(inputOf("KeyA") == Input{.move = {-1, 0}});
  CHECK(inputOf("KeyD") == Input{.move = {1, 0}});
  CHECK(inputOf("ArrowUp") == Input{.throwTowards = Direction::Up});
  CHECK(inputOf("ArrowDown") == Input{.throwTowards = Direction::Down});
  CHECK(inputOf("ArrowLeft") == Input{.throwTowards = Direction::Left});
  CHECK(inputOf("ArrowRight") == Input{.throwTowards = Direction::Right});
  CHECK_FALSE(Keyboard{}.press("KeyQ"));
}

TEST_CASE("a tap shorter than a tick still throws, once") {
  Keyboard keyboard;
  keyboard.press("ArrowUp");
  keyboard.release("ArrowUp");
  CHECK(keyboard.take().throwTowards == Direction::Up);
  CHECK(keyboard.take() == Input{});
}

TEST_CASE("held keys add up, the newest arrow wins, and repeating is no new press") {
  Keyboard keyboard;
  for (const auto* code : {"KeyW", "KeyA", "KeyD", "ArrowUp", "ArrowLeft", "ArrowUp", "KeyW"}) keyboard.press(code);
  CHECK(keyboard.take() == Input{.move = {0, -1}, .throwTowards = Direction::Left});
  keyboard.release("ArrowLeft");
  CHECK(keyboard.take() == Input{.move = {0, -1}, .throwTowards = Direction::Up});
  keyboard.press("KeyS");
  keyboard.releaseAll();
  CHECK(keyboard.take() == Input{});
}

TEST_CASE("two players on one keyboard each get their own keys") {
  Controls controls{keyLayout(true, Keys{"Space"})};
  for (const auto* code : {"KeyW", "KeyH", "Space", "KeyJ", "ArrowDown", "ShiftRight"}) tap(controls, code);
  CHECK(controls.take(0, true) == Input{.move = {0, -1}, .throwTowards = Direction::Right, .action = 0});
  CHECK(controls.take(1, true) == Input{.move = {-1, 0}, .throwTowards = Direction::Down, .sneak = true});
  CHECK_FALSE(Controls{}.keyboard().press("KeyJ"));
}

TEST_CASE("an action may take no key of the game's, and shares none with player two unwarned") {
  for (const auto* code : {"KeyW", "ArrowLeft", "ShiftRight", "Tab", "Escape", "Enter"}) {
    CHECK((isReservedKey(code) && !isSharedKeyboardKey(code)));
  }
  for (const auto* code : {"KeyT", "KeyL", "Semicolon"}) CHECK((!isReservedKey(code) && isSharedKeyboardKey(code)));
  for (const auto* code : {"Space", "KeyQ", "Digit1"}) CHECK((!isReservedKey(code) && !isSharedKeyboardKey(code)));
}

TEST_CASE("an action whose key the second player has taken moves to a free digit") {
  Controls controls{keyLayout(true, Keys{"KeyF", "Digit1"})};
  tap(controls, "Digit2");
  CHECK(controls.take(0, true).action == 0U);
  tap(controls, "Digit1");
  CHECK(controls.take(0, true).action == 1U);
}

TEST_CASE("a held action key acts once, and two pressed together both act") {
  Controls controls{keyLayout(false, Keys{"Space", "KeyQ"})};
  controls.keyboard().press("Space");
  controls.keyboard().press("KeyQ");
  CHECK(controls.take(0, true).action == 0U);
  CHECK(controls.take(0, true).action == 1U);
  CHECK(controls.take(0, true) == Input{});
}

TEST_CASE("a throw asked for just before the catch is made at the catch, and an older one is forgotten") {
  for (const int ticksEarly : {1, kThrowBufferTicks, kThrowBufferTicks + 1}) {
    Controls controls;
    tap(controls, "ArrowLeft");
    for (int tick = 0; tick < ticksEarly; ++tick) std::ignore = controls.take(0, false);
    CHECK((controls.take(0, true).throwTowards == Direction::Left) == (ticksEarly <= kThrowBufferTicks));
    CHECK(controls.take(0, true) == Input{});
  }
}

TEST_CASE("the press that threw does not throw again after it is let go") {
  Controls controls;
  controls.keyboard().press("ArrowUp");
  CHECK(controls.take(0, true).throwTowards == Direction::Up);
  std::ignore = controls.take(0, false);
  controls.keyboard().release("ArrowUp");
  CHECK(controls.take(0, true) == Input{});
}

TEST_CASE("a gamepad moves past its dead zone, throws by stick or button, and acts once a press") {
  Controls controls;
  const auto inputOf = [&](const PadState& state) {
    controls.gamepad(1).report(state);
    return controls.take(1, true);
  };
  CHECK(inputOf({.leftStick = {0.1, -0.1}, .rightStick = {0.4, 0}}) == Input{});
  CHECK(inputOf({.leftStick = {0.55, 0}}).move.x == doctest::Approx(0.5));
  CHECK(inputOf({.leftStick = {0, -0.95}}).move.y == doctest::Approx(-1));
  CHECK(inputOf({.rightStick = {-0.8, 0.5}}).throwTowards == Direction::Left);
  CHECK(inputOf({.buttons = (1U << 3U) | (1U << 15U)}) == Input{.move = {1, 0}, .throwTowards = Direction::Up});
  CHECK(inputOf({.buttons = 1U << 4U}).action == 1U);
  CHECK(inputOf({.buttons = 1U << 4U}) == Input{});
  CHECK(controls.take(0, true) == Input{});
}

}  // namespace
}  // namespace bombowa::game
