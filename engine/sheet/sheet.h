#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "model/sheet.h"
#include "sheet/live_values.h"
#include "sheet/numbers.h"
#include "state/build.h"

namespace bombowa::engine {

class RollableRows;

/// A build and a live state, evaluated under a ruleset. It is immutable and cheap to copy: whatever depends only on the
/// build is computed once and shared, and numbers are computed on first use.
class Sheet {
 public:
  /// `stored` is already migrated. A null `live` means that everything is at its start.
  Sheet(std::shared_ptr<const ruleset::Sheet> rules, StoredSheet stored, std::shared_ptr<const LiveState> live = {});

  [[nodiscard]] Sheet withLive(std::shared_ptr<const LiveState> live) const;
  [[nodiscard]] Sheet withLive(LiveState live) const;

  [[nodiscard]] const ruleset::Sheet& rules() const;
  [[nodiscard]] const std::shared_ptr<const ruleset::Sheet>& sharedRules() const;
  [[nodiscard]] const StoredSheet& stored() const;
  [[nodiscard]] const Build& build() const { return stored().build; }
  [[nodiscard]] const LiveState& live() const;
  /// The live state, or null when everything is at its starting value.
  [[nodiscard]] const std::shared_ptr<const LiveState>& sharedLive() const { return live_; }

  /// A field's value as `hideWhen` sees it: the stored value, or else the blank one. An enum always gives a valid
  /// value.
  [[nodiscard]] const Scalar& field(Index field) const;
  /// An ability's stored score, before any item changes it.
  [[nodiscard]] double ownScore(Index ability) const;
  /// A number field as a reference reads it.
  [[nodiscard]] double fieldNumber(Index field) const;
  /// The ability that an enum field names.
  [[nodiscard]] std::optional<Index> fieldAbility(Index field) const;
  [[nodiscard]] Index rowCount(Index list) const;
  [[nodiscard]] const Row& storedRow(Index list, Index row) const;
  /// A stored or computed cell. Null if the row has none; the column's default is not filled in.
  [[nodiscard]] const Scalar* cell(Index list, Index row, Index column) const;
  /// What that row adds to the sum. Nullopt if the sum skips the row.
  [[nodiscard]] std::optional<double> rowTerm(const ruleset::ListSum& sum, Index row) const;
  [[nodiscard]] bool hides(const std::optional<ruleset::HideWhen>& rule) const;

  /// The character's pools: the declared ones, then those of list rows.
  [[nodiscard]] const std::vector<Pool>& pools() const { return values_->pools; }
  /// A declared pool, or null if it is hidden or its maximum is not above 0.
  [[nodiscard]] const Pool* declaredPool(Index pool) const;
  /// Every declared track, including hidden ones.
  [[nodiscard]] const std::vector<Track>& tracks() const { return values_->tracks; }
  /// The index of a state's current value. Nullopt if the state is hidden.
  [[nodiscard]] std::optional<Index> state(Index state) const { return values_->states[state]; }
  [[nodiscard]] std::string_view note(Index note) const;
  [[nodiscard]] bool hasCondition(Index condition) const;
  [[nodiscard]] const std::vector<HeldItem>& items() const { return values_->items; }

  [[nodiscard]] const Numbers& numbers() const;
  [[nodiscard]] double read(const ruleset::ValueRef& ref) const;
  /// Reads a reference with every pool and track taken as 0. Maximums and a rest's `when` are read this way.
  [[nodiscard]] double readWithoutLive(const ruleset::ValueRef& ref) const;
  [[nodiscard]] const RollableRows& rollableRows() const;
  /// The check at that index in rollableRows(), with its number computed.
  [[nodiscard]] RowCheck rowCheck(Index place) const;

 private:
  struct Basis;

  void takeLive(std::shared_ptr<const LiveState> live);

  std::shared_ptr<const Basis> basis_;
  std::shared_ptr<const LiveState> live_;
  std::shared_ptr<const LiveValues> values_;
  mutable std::shared_ptr<const Numbers> numbers_;
};

}  // namespace bombowa::engine
