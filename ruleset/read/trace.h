#pragma once

#include <cstdint>
#include <vector>

#include "model/sheet.h"
#include "read/context.h"

namespace bombowa::ruleset {

/// How far each reference is from something that certain places may not read, and by which way.
class Trace {
 public:
  enum class Goal : std::uint8_t { LiveState, ComputedAbility, ListSum };
  static constexpr int kNever = 1 << 20;

  /// Needs the sheet's derived values and caps, and but for LiveState its abilities and proficiency bonus. They form
  /// no cycle, since a reference that would close one is refused and left out.
  Trace(const Sheet& sheet, Goal goal);

  /// 0 for a reference to the goal itself; kNever or more when it is out of reach.
  [[nodiscard]] int stepsFrom(const ValueRef& ref) const;
  /// Shows the shortest way from a reference that reaches the goal.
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
