#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "explain/explanation.h"
#include "sheet/followed_defaults.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// Explains how one sheet's numbers were computed. It reads every value from the evaluated sheet and recomputes none.
class Explainer {
 public:
  /// `character` must be one of the state's characters or its party.
  Explainer(const TableState& state, const Character& character);

  [[nodiscard]] Explanation ofReference(const ruleset::ValueRef& ref) const;
  [[nodiscard]] Explanation ofCell(Index list, Index row, Index column) const;
  /// Explains a row's check. `place` is its index among the sheet's rollable rows.
  [[nodiscard]] Explanation ofRowCheck(Index place) const;

 private:
  /// Explains a value that is a part of another. `written` is the JSON Pointer of the reference in the ruleset.
  [[nodiscard]] Explanation part(const ruleset::ValueRef& ref, const std::string& written = {}) const;
  /// Like part(), but labelled with the value's role, such as a maximum, and showing the `value` that it has there.
  [[nodiscard]] Explanation role(const Phrase& label, double value, const ruleset::ValueRef& ref,
                                 const std::string& written) const;
  [[nodiscard]] Explanation whole(const ruleset::ValueRef& ref, const std::string& written) const;
  /// The JSON Pointer of a declaration, given its group and index, such as ("fields", 2).
  [[nodiscard]] std::string pointerOf(std::string_view group, Index at) const;

  // character_values.cpp
  /// Whether a stored value was chosen, or only follows its default. `isAdvanced` says that play has set it.
  [[nodiscard]] Phrase originOf(std::string_view kind, std::string_view id, bool isAdvanced) const;
  [[nodiscard]] Explanation field(Index at) const;
  [[nodiscard]] Explanation derived(Index at) const;
  [[nodiscard]] Explanation lookUpInTable(Index at, Explanation explained) const;
  [[nodiscard]] Explanation score(Index at) const;
  [[nodiscard]] Explanation modifier(Index at) const;
  [[nodiscard]] Explanation modifierFromField(Index at) const;
  [[nodiscard]] Explanation training(const SkillValue& value) const;
  [[nodiscard]] Explanation skill(bool isSave, Index at) const;

  // row_values.cpp
  [[nodiscard]] Explanation rowNamed(Index list, Index row, Explanation explained) const;
  [[nodiscard]] Explanation listSum(const ruleset::ListSum& sum) const;
  [[nodiscard]] Explanation itemStat(const ruleset::ItemStat& stat) const;

  // live_values.cpp
  [[nodiscard]] Explanation pool(Index at) const;
  [[nodiscard]] Explanation trackMaximum(Index at) const;
  [[nodiscard]] Explanation track(Index at, ruleset::TrackRead read) const;
  [[nodiscard]] Explanation penalty(Index at, Explanation explained) const;

  const TableState& state_;
  const Character& character_;
  const Sheet& sheet_;
  const ruleset::Sheet& rules_;
  bool isParty_;
  /// The values that follow their defaults. Shared, since an Explainer is copied for each part.
  std::shared_ptr<const ValueKeys> followed_;
  bool listsParts_ = true;  ///< Off while a value is described only as a part of another.
};

/// Adds to the explanation which step of the table the input reaches.
void noteStep(Explanation& explained, const ruleset::StepTable& table, double input);

}  // namespace bombowa::engine
