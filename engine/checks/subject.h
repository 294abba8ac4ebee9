#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheet/sheet.h"

namespace bombowa::engine {

/// The thing that a check rolls: a skill, save, list row or ability.
struct Subject {
  enum class Kind : std::uint8_t { Skill, Save, Row, Ability, Unnamed };
  Kind kind = Kind::Unnamed;
  Index index = 0;  ///< The skill, save or ability.
  std::string label{};
  RowCheck row{};
  bool byTool = false;  ///< Whether this ability is rolled because the check named a tool.
  /// Present if only the exact label found it: the label of what Marinara would roll, or empty for nothing.
  std::optional<std::string> inMarinara{};
};

/// Makes the subject of that kind and index. For a row, `index` is into the sheet's rollable rows.
[[nodiscard]] Subject subjectOn(const Sheet& sheet, Subject::Kind kind, Index index);

/// Everything that one roller can roll, with the names that find each.
class Subjects {
 public:
  /// `sheet` must outlive this object. It is null for a roller who is not at the table.
  Subjects(const ruleset::Sheet& rules, const Sheet* sheet);

  /// Finds a subject by name, or returns an Unnamed one. With `toolsRoll`, a tool's name finds the best ability.
  [[nodiscard]] Subject find(std::string_view name, bool toolsRoll) const;
  /// Finds the ability that a `with=` attribute names.
  [[nodiscard]] std::optional<Index> ability(std::string_view name) const;
  /// Every id and label, as written.
  [[nodiscard]] std::vector<std::string> spellings() const;

  /// A name for which find() returns this subject. For a row, `index` is into the sheet's rollable rows.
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
    std::vector<std::string> names;       ///< The names as written, the label first.
    std::vector<std::string> normalised;  ///< `names`, normalised for comparison.
  };
  struct Asked;
  /// An index into `entries_`. Indexes past its end continue into the sheet's rollable rows.
  using Place = std::optional<std::size_t>;

  void add(Subject subject, std::vector<std::string> otherNames);
  [[nodiscard]] Subject subjectAt(std::size_t place) const;
  [[nodiscard]] std::optional<std::string> nameAt(std::size_t place) const;
  [[nodiscard]] Place answering(Subject::Kind kind, std::string_view name, std::string_view otherName = {}) const;
  [[nodiscard]] Place save(const Asked& asked) const;
  [[nodiscard]] Place row(const Asked& asked) const;
  /// Finds a name as Marinara does, by its letters a to z and its digits alone.
  [[nodiscard]] Place namedInMarinara(const Asked& asked) const;
  /// Finds a name as Marinara does, unless that passes over something whose label is exactly that name.
  [[nodiscard]] Place named(const Asked& asked) const;
  [[nodiscard]] std::string_view labelAt(std::size_t place) const;

  const ruleset::Sheet* rules_;
  const Sheet* sheet_;
  std::vector<Entry> entries_;  ///< Abilities first, so that an ability's index is its place.
};

/// The amount that a check on an ability alone adds to the ability's modifier.
[[nodiscard]] double checkAddOf(const Sheet& sheet, Index ability);

}  // namespace bombowa::engine
