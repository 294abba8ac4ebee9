#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/marks.h"
#include "report/arguments.h"
#include "report/report.h"

namespace bombowa::ruleset {

inline constexpr std::size_t kMostDiagnostics = 1000;

[[nodiscard]] Place placeOf(const Spot& spot);

/// Gathers a report while a document is checked.
class Findings {
 public:
  explicit Findings(Marks& marks) : marks_(&marks) {}

  /// Records a problem, unless its spot already has an error or it lies past those that will be shown. The result is
  /// for adding details at once, and null when nothing was recorded.
  Diagnostic* add(const Phrase& problem, const Spot& spot);
  /// Like add(), for what would be an error if Marinara checked that place.
  Diagnostic* addAsWarning(const Phrase& problem, const Spot& spot);
  /// For a problem whose place is not a value of the document.
  Diagnostic* addAt(const Phrase& problem, Place place);

  /// The value needs Capability API 1.`minor`. `detail` follows its path in the feature's name.
  void needs(int minor, json::Value value, std::string_view detail = {});
  void leaveUnchecked(json::Value value);
  /// For one who knows the pointer already: finding it takes as long as the arrays around the value are.
  void leaveUnchecked(Place place) { report_.unchecked.push_back(std::move(place)); }
  void leaveUnsimulated(json::Value value);

  /// The nearest of the file's own names. Comparing is slow, so a file with very many wrong names gets a suggestion
  /// only for the first of them.
  [[nodiscard]] std::optional<std::string> suggest(std::string_view typed, std::span<const std::string_view> names);

  /// False when so many errors come earlier that one here would not be shown.
  [[nodiscard]] bool hasRoomAt(const Spot& spot) const;
  [[nodiscard]] bool hasErrors() const { return !errors_.kept.empty(); }
  [[nodiscard]] Report finish() &&;

 private:
  /// The earliest diagnostics of one severity.
  struct Earliest {
    std::vector<Diagnostic> kept;
    std::uint32_t cutoff = UINT32_MAX;  ///< Whatever starts later cannot be among them.

    Diagnostic* add(const Phrase& problem, Severity severity, Place place);
    void keepFirst(std::size_t count);
  };

  Diagnostic* record(const Phrase& problem, Severity severity, const Spot& spot);

  static constexpr std::size_t kMostLetterComparisons = 30'000'000;

  Marks* marks_;
  std::size_t letterComparisonsLeft_ = kMostLetterComparisons;
  Earliest errors_, warnings_;
  Report report_;
};

}  // namespace bombowa::ruleset
