#pragma once

#include "checks/plan.h"

namespace bombowa::engine {

/// What is known of a check before its kind of dice has a say.
struct CheckSetting {
  const ruleset::Ruleset& rules;
  const ruleset::Resolution& resolution;  ///< With the override in force, if any.
  const CheckRequest& request;
  const Sheet* sheet;  ///< Null for an outsider.
  const Subject& subject;
  const CheckNumber& number;
  int difficulty;
  const ruleset::LadderStep* step;  ///< Null unless named.
};

/// The pool before any purchase, as `"perCheck": "pool"` reads it.
[[nodiscard]] double unboughtPool(const CheckSetting& setting);

/// Fills in the dice of a plan that has its sheet's parts and its purchase. Returns which attributes of the request
/// this kind of dice took into account.
[[nodiscard]] std::vector<std::string_view> setUpDice(CheckPlan& plan, const CheckSetting& setting);

}  // namespace bombowa::engine
