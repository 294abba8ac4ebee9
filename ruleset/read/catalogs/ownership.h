#pragma once

#include <string_view>

#include "read/catalogs/parts.h"

namespace bombowa::ruleset {

/// Decides which sheet each catalog is checked against: the party's if the party's builder names it, and otherwise the
/// character's. A mistake in that builder must not cause a whole catalog to be checked against the wrong sheet.
class CatalogOwnership {
 public:
  explicit CatalogOwnership(const Node& root);

  [[nodiscard]] bool serves(json::Value catalog, SheetOwner owner) const;

 private:
  [[nodiscard]] bool couldBePartys(json::Value catalog) const;
  [[nodiscard]] bool seemsMeantByParty(json::Value catalog) const;

  json::Value root_;
  std::string_view wrongName_;  ///< An unknown catalog id that the party's builder uses.
  bool namesInDoubt_ = false;   ///< True if a faulty part of the party's builder may name a catalog.
};

}  // namespace bombowa::ruleset
