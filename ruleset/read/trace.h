#pragma once

#include <cstdint>
#include <vector>

#include "model/sheet.h"
#include "read/context.h"

namespace bombowa::ruleset {

/// Finds the shortest chain from a reference to a goal, such as live state, that some places may not depend on.
class Trace {
 public:
  enum class Goal : std::uint8_t { LiveState, ComputedAbility, ListSum };
  static constexpr int kNever = 1 << 20;

  /// The sheet's derived values and caps must be read first. Goals other than LiveState also need its abilities and
  /// proficiency bonus. There are no cycles, because a reference that would close one is refused and left out.
  Trace(const Sheet& sheet, Goal goal);

  /// Returns the chain's length: 0 for a direct reference to the goal, or at least kNever if there is no chain.
  [[nodiscard]] int stepsFrom(const ValueRef& ref) const;
  /// Adds the shortest chain from `start` to the goal to the diagnostic. Such a chain must exist.
  void addChain(const Context& context, const ValueRef& start, Diagnostic& diagnostic) const;

 private:
  struct Way {
    int steps = kNever;
    const ValueRef* next = nullptr;  ///< Null when the goal comes next.
  };

  [[nodiscard]] Way wayFrom(const ValueRef& ref) const;
  [[nodiscard]] Way wayFrom(const Skill& skill) const;
  void shorten(Way& way, const ValueRef& next) const;
  [[nodiscard]] bool isComputed(Index ability) const;

  const Sheet* sheet_;
  Goal goal_;
  std::vector<Way> derived_;
};

}  // namespace bombowa::ruleset
