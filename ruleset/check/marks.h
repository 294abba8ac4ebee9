#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "format/shape.h"
#include "json/document.h"

namespace bombowa::ruleset {

/// Where a problem should be shown. The JSON pointer and text range are computed only when a problem is reported.
struct Spot {
  json::Value value;
  std::string_view missingKey;  ///< If not empty, the spot is this missing key of `value`.
  bool onKey = false;           ///< Underline the value's key.
  json::Value owner;            ///< When present, the pointer is that of this enclosing value.
};

/// What checking has learnt about each value of a document, so that no rule builds on a mistake already reported.
class Marks {
 public:
  enum class Verdict : std::uint8_t { Unread, Sound, Faulty, Dropped };

  struct Note {
    Verdict verdict = Verdict::Unread;
    bool blamed = false;                   ///< An error is reported here.
    bool tainted = false;                  ///< An error is reported here or inside.
    bool hasDoubts = false;                ///< The object may lack some keys only because of a mistake.
    const format::Shape* shape = nullptr;  ///< The description that an object was checked against.
  };

  explicit Marks(const json::Document& document) : document_(&document), notes_(document.valueCount()) {}

  [[nodiscard]] json::Value root() const { return document_->root(); }
  [[nodiscard]] Note& operator[](json::Value value) { return notes_[document_->indexOf(value)]; }
  [[nodiscard]] const Note& operator[](json::Value value) const { return notes_[document_->indexOf(value)]; }

  /// Records that the object may lack this key only because of a mistake. An empty key stands for every key.
  void doubt(json::Value object, std::string_view key);
  [[nodiscard]] bool doubts(json::Value object, std::string_view key) const;

  void blame(const Spot& spot);
  [[nodiscard]] bool isBlamed(const Spot& spot) const;

  /// The value that a span of the model was taken from.
  [[nodiscard]] json::Value valueAt(text::Span span) const;

 private:
  using MissingKeys = std::set<std::pair<std::size_t, std::string_view>>;

  const json::Document* document_;
  std::vector<Note> notes_;
  MissingKeys doubted_, blamedKeys_;
};

}  // namespace bombowa::ruleset
