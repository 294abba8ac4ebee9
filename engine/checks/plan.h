#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "checks/description.h"
#include "checks/purchase.h"
#include "checks/request.h"
#include "dice/against.h"
#include "dice/highest.h"
#include "dice/pool.h"
#include "dice/sum.h"
#include "dice/symbols.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

using DicePlan = std::variant<SumPlan, PoolPlan, HighestPlan, AgainstPlan, SymbolPlan>;

/// One roller's check with everything settled but the dice. It points into the ruleset.
struct CheckPlan {
  DicePlan dice;
  const ruleset::Outcomes* outcomes = nullptr;
  CheckDescription description;
  std::optional<std::size_t> character;
  std::optional<Purchase> purchase;
  int sides = 0;            ///< As the record's `dice` has them.
  std::string freeRethrow;  ///< The id of the rule in force, unless that was bought.
  CheckAttributes notes;    ///< What the record says whatever the dice show, in any order.
};

/// What a request comes to. Planning changes nothing.
struct PlannedCheck {
  struct Excused {
    std::string who;
    CheckNotice cause;
  };
  std::vector<CheckPlan> plans;  ///< One, or one for each member of a group who may try.
  bool isGroup = false;
  std::vector<Excused> untrained;  ///< The members who may not. They count as failing.

  [[nodiscard]] std::size_t members() const { return plans.size() + untrained.size(); }
};

/// The error is why nothing would be rolled.
[[nodiscard]] std::expected<PlannedCheck, CheckNotice> planCheck(const TableState& state, const CheckRequest& request);

/// Pays for what the plan buys, and throws its dice.
[[nodiscard]] Roll rollCheck(TableState& state, const CheckPlan& plan, DiceSource& dice);

}  // namespace bombowa::engine
