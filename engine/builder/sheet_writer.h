#pragma once

#include <set>
#include <string>
#include <string_view>

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// A sheet with all that the builder once wrote taken back, on which it writes anew. It tells the builder's work from
/// the player's, so that a change made by hand outlives a change of answers.
class SheetWriter {
 public:
  /// With `adopts`, the sheet is taken to show the answers already, and comes out as it went in.
  SheetWriter(const ruleset::Sheet& rules, const StoredSheet& sheet, const Applied& applied, bool adopts);

  [[nodiscard]] const ruleset::Sheet& rules() const { return *rules_; }
  /// What the player has, and what has been written over it so far.
  [[nodiscard]] const Build& build() const { return build_; }
  /// What the player has.
  [[nodiscard]] const Build& own() const { return own_; }
  [[nodiscard]] double rating(const model::Target& target) const;
  /// Whether a method, training or a granted field has put a value there.
  [[nodiscard]] bool wasSet(std::string_view key) const { return set_.contains(key); }
  /// Whether the sheet came with a value there that the builder had set outright.
  [[nodiscard]] bool wasBuilders(std::string_view key) const;

  void set(const std::string& key, const Scalar& value);
  void setScore(const ruleset::Ability& ability, const Score& score);
  /// Unless it is `fixed`, a rating that stays as it was remains the player's.
  void setRating(const model::Target& target, double rating, bool fixed = false);
  /// The entry's rows are to be on the sheet, with these cells if they are new.
  void wantRows(const ruleset::Catalog& catalog, const ruleset::CatalogEntry& entry, const Row& stamps = {});
  /// Takes out the rows that are no longer wanted, and adds the new ones.
  void settleRows();

  struct Result {
    StoredSheet sheet;
    Applied applied;
  };
  /// With the player's changes laid over it again.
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

/// Says so when the sheet has another rating than the builder gave it.
[[nodiscard]] Objection changedByHand(const Outcome& outcome, const model::Target& target);

}  // namespace bombowa::engine::builder
