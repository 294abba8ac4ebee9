#pragma once

#include <string_view>

#include "read/catalogs/parts.h"

namespace bombowa::ruleset {

/// Which sheet each catalog is checked against: the party's if its builder names it, and otherwise the character's.
/// A mistake in that builder must not have a whole catalog held to the wrong sheet.
class CatalogOwnership {
 public:
  explicit CatalogOwnership(const Node& root);

  [[nodiscard]] bool serves(json::Value catalog, SheetOwner owner) const;

 private:
  [[nodiscard]] bool couldBePartys(json::Value catalog) const;
  [[nodiscard]] bool seemsMeantByParty(json::Value catalog) const;

  json::Value root_;
  std::string_view wrongName_;  ///< In the party's builder, of a catalog that is not there.
  bool namesInDoubt_ = false;   ///< The party's builder may name a catalog where it cannot be read.
};

}  // namespace bombowa::ruleset
