#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// The place of a key or a value that is being typed. What may go there is learnt by writing it in and asking the
/// format's own rules, so that completion cannot disagree with them.
class Hole {
 public:
  /// `replaced` is the token at the cursor, or empty.
  [[nodiscard]] static std::optional<Hole> in(const Source& source, text::Span replaced);

  /// The same hole in a document that parsed: the hole's container takes the place of the
  /// one at its pointer there.
  [[nodiscard]] std::optional<Hole> movedInto(json::Value lastRoot, std::string_view lastText) const;

  [[nodiscard]] json::Value value() const { return value_; }
  [[nodiscard]] std::string_view text() const { return draft_.text(); }
  [[nodiscard]] std::string valueText() const;
  [[nodiscard]] bool isKey() const { return isKey_; }

  /// The names that the readers would look among, when the hole is filled with a text that has NameLog::kHole in it.
  /// A filling is a whole member where the hole is a key.
  [[nodiscard]] std::vector<NameLog::Offer> offersFor(std::string_view filling) const;

  /// Each trial checks the whole text, so a large one can afford only a few.
  [[nodiscard]] bool affords(std::size_t trials) const { return trials * draft_.text().size() <= bytesLeft_; }
  /// The fault that this filling would itself be. Faults that it only uncovers elsewhere do not count.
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
