#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// A hole is the place where a key or a value is being typed. Candidates are tested by writing them into the hole and
/// running the validator, so completion always agrees with validation.
class Hole {
 public:
  /// Finds the hole in a source. `replaced` is the token at the cursor, or an empty span.
  [[nodiscard]] static std::optional<Hole> in(const Source& source, text::Span replaced);

  /// Moves the hole into an earlier document that parsed. The hole's container replaces the one at the same JSON
  /// pointer.
  [[nodiscard]] std::optional<Hole> movedInto(json::Value lastRoot, std::string_view lastText) const;

  [[nodiscard]] json::Value value() const { return value_; }
  [[nodiscard]] std::string_view text() const { return draft_.text(); }
  [[nodiscard]] std::string valueText() const;
  [[nodiscard]] bool isKey() const { return isKey_; }

  /// Returns the names that validation would accept where `filling` contains NameLog::kHole. If the hole is a key,
  /// `filling` must be a whole member.
  [[nodiscard]] std::vector<NameLog::Offer> offersFor(std::string_view filling) const;

  /// Returns whether the budget allows this many trials. Each validates the whole text, so a large text allows only a
  /// few.
  [[nodiscard]] bool affords(std::size_t trials) const { return trials * draft_.text().size() <= bytesLeft_; }
  /// Returns the error that writing `filling` here would cause. Errors that it only reveals elsewhere do not count.
  [[nodiscard]] std::optional<Diagnostic> objectionTo(std::string_view filling);

 private:
  Hole(const Source& source, Draft draft, json::Value value)
      : source_(&source), draft_(std::move(draft)), value_(value), isKey_(value.key() == NameLog::kHole) {}

  [[nodiscard]] text::Span span() const;
  [[nodiscard]] std::string filledWith(std::string_view filling) const;

  static constexpr std::size_t kMostBytesTried = 8'000'000;

  const Source* source_;
  Draft draft_;
  json::Value value_;
  bool isKey_;
  std::size_t bytesLeft_ = kMostBytesTried;
};

}  // namespace bombowa::ruleset::assist
