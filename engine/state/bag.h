#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace bombowa::engine {

inline constexpr std::size_t kMostStacks = 200;
inline constexpr int kLargestStack = 999'999;

/// All that a character has of one item.
struct Stack {
  std::string item;  ///< "catalog/entry". While the ruleset has no such item, the stack is kept but counts for nothing.
  int quantity = 1;
  int equipped = 0, bound = 0;  ///< How many are equipped and how many bound. Equipped ones are bound first.
  bool operator==(const Stack&) const = default;
};

/// What a character holds. Copies share their stacks, since most changes of live state leave the bag alone.
class Bag {
 public:
  Bag() = default;
  explicit Bag(std::vector<Stack> stacks)
      : stacks_(stacks.empty() ? nullptr : std::make_shared<const std::vector<Stack>>(std::move(stacks))) {}

  [[nodiscard]] std::span<const Stack> stacks() const { return stacks_ ? *stacks_ : std::span<const Stack>(); }
  bool operator==(const Bag& other) const {
    return stacks_ == other.stacks_ || (stacks_ && other.stacks_ && *stacks_ == *other.stacks_);
  }

 private:
  std::shared_ptr<const std::vector<Stack>> stacks_;
};

}  // namespace bombowa::engine
