#include "controls/controls.h"

#include <algorithm>

namespace bombowa::game {

void Controls::releaseAll() {
  keyboard_.releaseAll();
  hands_ = {};
}

Input Controls::take(std::size_t player, bool armed) {
  Hand& hand = hands_.at(player);
  const Input keys = keyboard_.take(player);
  const Input pad = hand.gamepad.take();
  Input input{.move = keys.move + pad.move,
              .throwTowards = keys.throwTowards ? keys.throwTowards : pad.throwTowards,
              .action = keys.action ? keys.action : pad.action,
              .sneak = keys.sneak || pad.sneak};

  // Only a new press is buffered. The key that threw may still be down, and must not throw twice.
  const bool fresh = std::exchange(hand.lastThrow, input.throwTowards) != input.throwTowards && input.throwTowards;
  if (armed) {
    if (std::exchange(hand.earlyTicksLeft, 0) > 0 && !input.throwTowards) input.throwTowards = hand.earlyThrow;
  } else if (fresh) {
    hand.earlyThrow = *input.throwTowards;
    hand.earlyTicksLeft = kThrowBufferTicks;
  } else {
    hand.earlyTicksLeft = std::max(hand.earlyTicksLeft - 1, 0);
  }
  return input;
}

}  // namespace bombowa::game
