#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheet/sheet.h"

namespace bombowa::engine {

/// What on the sheet a check rolls.
struct Subject {
  enum class Kind : std::uint8_t { Skill, Save, Row, Ability, Unnamed };
  Kind kind = Kind::Unnamed;
  Index index = 0;  ///< The skill, save or ability.
  std::string label{};
  RowCheck row{};
  bool byTool = false;  ///< An ability that stands in for a tool.
};

/// A row's index is its place among the sheet's rollable rows.
[[nodiscard]] Subject subjectOn(const Sheet& sheet, Subject::Kind kind, Index index);

/// All that one roller can roll, and the names that each answers to.
class Subjects {
 public:
  /// `sheet` is null for an outsider, and must outlive this.
  Subjects(const ruleset::Sheet& rules, const Sheet* sheet);

  /// Unnamed when nothing answers. `toolsRoll` lets the best ability stand in for a name that reads as a tool.
  [[nodiscard]] Subject find(std::string_view name, bool toolsRoll) const;
  /// The one that a `with=` names.
  [[nodiscard]] std::optional<Index> ability(std::string_view name) const;
  /// Every id and label, as written.
  [[nodiscard]] std::vector<std::string> spellings() const;

  /// A name that finds it. A row's index is its place among the sheet's rollable rows.
  [[nodiscard]] std::optional<std::string> nameOf(Subject::Kind kind, Index index) const;

  struct Named {
    Subject subject;
    std::string name;
  };
  /// Abilities, skills, saves and rows, each with a name that finds it. One that no name finds is left out.
  [[nodiscard]] std::vector<Named> all() const;

 private:
  struct Entry {
    Subject subject;
    std::vector<std::string> names;       ///< As written, the label first.
    std::vector<std::string> normalised;  ///< The same, as they are compared.
  };
  struct Asked;
  /// Into `entries_`, and past their end into the sheet's rollable rows.
  using Place = std::optional<std::size_t>;

  void add(Subject subject, std::vector<std::string> otherNames);
  [[nodiscard]] Subject subjectAt(std::size_t place) const;
  [[nodiscard]] std::optional<std::string> nameAt(std::size_t place) const;
  [[nodiscard]] Place answering(Subject::Kind kind, std::string_view name, std::string_view otherName = {}) const;
  [[nodiscard]] Place save(const Asked& asked) const;
  [[nodiscard]] Place row(const Asked& asked) const;
  [[nodiscard]] Place named(const Asked& asked) const;

  const ruleset::Sheet* rules_;
  const Sheet* sheet_;
  std::vector<Entry> entries_;  ///< Abilities first, so that an ability's index is its place.
};

/// What a check on the bare ability has beyond its modifier.
[[nodiscard]] double checkAddOf(const Sheet& sheet, Index ability);

}  // namespace bombowa::engine
