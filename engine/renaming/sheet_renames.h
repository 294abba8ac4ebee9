#pragma once

#include <functional>
#include <vector>

#include "builder/answers.h"
#include "model/sheet.h"
#include "renaming/swap.h"
#include "state/build.h"
#include "state/live_state.h"

namespace bombowa::engine {

/// The ids and values that differ between two versions of a sheet's rules, and how stored data follows them.
class SheetRenames {
 public:
  SheetRenames(const ruleset::Sheet& before, const ruleset::Sheet& after);

  [[nodiscard]] Build operator()(Build build) const;
  [[nodiscard]] LiveState operator()(LiveState live) const;
  [[nodiscard]] StoredSheet operator()(StoredSheet sheet) const;

 private:
  void compareTraits(const ruleset::Sheet& before, const ruleset::Sheet& after);
  void compareLists(const ruleset::Sheet& before, const ruleset::Sheet& after);
  void compareLive(const ruleset::Live& before, const ruleset::Live& after);
  void compareCatalogs(const ruleset::Sheet& before, const ruleset::Sheet& after);
  void compareBuilders(const ruleset::Builder& before, const ruleset::Builder& after);
  void followMark(const Swap& swap);

  std::vector<std::function<void(Build&)>> onBuild_;
  std::vector<std::function<void(LiveState&)>> onLive_;
  std::vector<std::function<void(builder::Answers&)>> onAnswers_;
  std::vector<Swap> ofValueKeys_;  ///< For keys such as "ability/grit".
};

}  // namespace bombowa::engine
