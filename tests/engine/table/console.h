#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "table/table.h"

namespace bombowa::test {

/// The members of a ruleset with a little of everything, for `rulesetTextWith`.
extern const std::string_view kSampleRules;

struct Seat {
  std::string_view name;
  std::string_view build;  ///< As JSON. Empty for a blank sheet.
};

[[nodiscard]] engine::GivenSheet sheetFrom(std::string_view json);

/// A table, driven and read as an author would: by tags, value references and stored JSON.
class Console {
 public:
  explicit Console(std::string_view members = kSampleRules,
                   std::initializer_list<Seat> seats = {{"Ada Vey"}, {"Bórin"}});

  /// The reply, rewritten.
  std::string rewrite(std::string_view reply);
  /// Applies a reply and returns the last tag's `now`, or "refused: " and its reason.
  std::string run(std::string_view reply);
  /// Calls run() on one sheet tag with that body.
  std::string sheet(std::string_view body);
  /// The message of the last tag's hint, or nothing.
  std::string hint(std::string_view reply);

  [[nodiscard]] double read(std::string_view reference, std::size_t character = 0) const;
  [[nodiscard]] std::string live(std::size_t character = 0) const;
  [[nodiscard]] std::string build(std::size_t character = 0) const;
  void setBuild(std::string_view json, std::size_t character = 0);
  void setRules(std::string_view members);

  engine::Table table;
};

/// Every character's and the party's stored sheet and live state, and the clocks.
[[nodiscard]] std::string stateText(const engine::Table& table);

}  // namespace bombowa::test
