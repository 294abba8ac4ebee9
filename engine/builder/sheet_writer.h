#pragma once

#include <set>
#include <string>
#include <string_view>

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// Undoes everything that the builder wrote to a sheet earlier, so that the current answers can be written afresh. It
/// tracks which values are the builder's, so that the player's manual changes survive a change of answers.
class SheetWriter {
 public:
  /// If `adopts` is true, the sheet is assumed to reflect the answers already, and is returned unchanged.
  SheetWriter(const ruleset::Sheet& rules, const StoredSheet& sheet, const Applied& applied, bool adopts);

  [[nodiscard]] const ruleset::Sheet& rules() const { return *rules_; }
  /// Returns the player's own values with the builder's writes so far on top.
  [[nodiscard]] const Build& build() const { return build_; }
  /// Returns the player's own values, without the builder's writes.
  [[nodiscard]] const Build& own() const { return own_; }
  [[nodiscard]] double rating(const model::Target& target) const;
  /// Returns whether a score method, training or a granted field has set the value at this key.
  [[nodiscard]] bool wasSet(std::string_view key) const { return set_.contains(key); }
  /// Returns whether the incoming sheet had a value at this key that the builder had set outright.
  [[nodiscard]] bool wasBuilders(std::string_view key) const;

  void set(const std::string& key, const Scalar& value);
  void setScore(const ruleset::Ability& ability, const Score& score);
  /// Sets a rating. If it does not change, it still counts as the player's own value, unless `fixed` is true.
  void setRating(const model::Target& target, double rating, bool fixed = false);
  /// Requests that the entry's rows be on the sheet. Rows that are newly added get the cells in `stamps`.
  void wantRows(const ruleset::Catalog& catalog, const ruleset::CatalogEntry& entry, const Row& stamps = {});
  /// Takes out the rows that are no longer wanted, and adds the new ones.
  void settleRows();
  /// Ticks the column in the row with that mark. A tick is made once, so the player may clear it by hand.
  void tick(const ruleset::List& list, const ruleset::Column& column, const std::string& mark);
  /// Clears the builder's earlier ticks that tick() has not asked for again.
  void settleTicks();

  struct Result {
    StoredSheet sheet;
    Applied applied;
  };
  /// Returns the written sheet with the player's manual changes applied again.
  [[nodiscard]] Result result() const;

 private:
  struct WantedRows {
    std::string mark;
    const ruleset::CatalogEntry* entry;
    Row stamps;
  };

  Written& note(const std::string& key, const Scalar& value);
  void addRows(const WantedRows& wanted);
  void keepChangeByHand(Result& result, const std::string& key, const Written& old) const;

  const ruleset::Sheet* rules_;
  const StoredSheet* sheet_;
  const Applied* old_;
  bool adopts_;
  Build own_, build_;
  Applied applied_;
  std::set<std::string, std::less<>> set_;
  std::vector<WantedRows> wanted_;
};

/// Returns a remark if the rating on the sheet differs from the one that the builder wrote.
[[nodiscard]] Objection changedByHand(const Outcome& outcome, const model::Target& target);

}  // namespace bombowa::engine::builder
