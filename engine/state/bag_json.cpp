#include "state/bag_json.h"

#include <algorithm>

#include "format/text_rules.h"
#include "state/messages.h"

namespace bombowa::engine {

Bag readBag(JsonReader& reader, json::Value value) {
  constexpr std::size_t kLongestMark = 121;
  std::vector<Stack> stacks;
  for (const json::Value element : reader.array(value, kMostStacks)) {
    reader.closedObject(element, {"item", "quantity", "equipped", "bound"});
    const int quantity = reader.smallInteger(reader.need(element, "quantity"), 1, kLargestStack);
    Stack stack{.item = reader.string(reader.need(element, "item"), kLongestMark),
                .quantity = quantity,
                .equipped = reader.smallInteger(element["equipped"], 0, quantity),
                .bound = reader.smallInteger(element["bound"], 0, quantity)};
    if (!ruleset::format::isSpeltAs(ruleset::format::TextRule::EntryPath, stack.item) ||
        std::ranges::contains(stacks, stack.item, &Stack::item)) {
      reader.rejectValue(element["item"], fault::kDamagedValue);
    }
    stacks.push_back(std::move(stack));
  }
  return Bag(std::move(stacks));
}

void writeBag(json::Writer& out, const Bag& bag) {
  out.array(bag.stacks(), [&](const Stack& stack) {
    out.object([&] {
      out.member("item", stack.item).member("quantity", stack.quantity);
      if (stack.equipped > 0) out.member("equipped", stack.equipped);
      if (stack.bound > 0) out.member("bound", stack.bound);
    });
  });
}

}  // namespace bombowa::engine
