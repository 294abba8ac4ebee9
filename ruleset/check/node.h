#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/marks.h"

namespace bombowa::ruleset {

/// A JSON value after the structure check. It is sound (it passed the check), absent, or in doubt: wrong, inside
/// something wrong, or missing through a mistake. Rules report nothing about a value in doubt, so one mistake gives one
/// error. Reading a node that is not sound gives its key's default from the format description.
class Node {
 public:
  class Iterator {
   public:
    Iterator(const Marks* marks, json::Value::Iterator at, json::Value::Iterator end)
        : marks_(marks), at_(at), end_(end) {
      skipDropped();
    }
    Node operator*() const { return {*marks_, *at_}; }
    Iterator& operator++() {
      ++at_;
      skipDropped();
      return *this;
    }
    bool operator==(const Iterator& other) const { return at_ == other.at_; }

   private:
    void skipDropped() {
      while (at_ != end_ && (*marks_)[*at_].verdict == Marks::Verdict::Dropped) ++at_;
    }

    const Marks* marks_;
    json::Value::Iterator at_, end_;
  };

  Node(const Marks& marks, json::Value value) : marks_(&marks), value_(value), state_(stateOf(marks[value].verdict)) {}

  /// Returns whether the value is sound. Its children may still have errors.
  explicit operator bool() const { return state_ == State::Sound; }
  [[nodiscard]] bool absent() const { return state_ == State::Absent; }
  /// Returns whether the key is present, whatever its value.
  [[nodiscard]] bool written() const { return state_ == State::Sound || state_ == State::Faulty; }
  /// Returns whether the value is absent, or is sound with no error inside it so far.
  [[nodiscard]] bool intact() const { return absent() || (*this && !(*marks_)[value_].tainted); }
  /// Returns whether the value is sound and has no error as a whole. A list then has an allowed length.
  [[nodiscard]] bool accepted() const { return *this && !(*marks_)[value_].blamed; }

  /// Returns a member. `key` must outlive the check, as a string literal does.
  [[nodiscard]] Node operator[](std::string_view key) const;
  [[nodiscard]] Node at(std::uint32_t index) const;
  /// Returns a node for this key as if it were absent.
  [[nodiscard]] Node removed() const { return {marks_, value_.parent(), value_.key(), State::Absent}; }
  /// Returns this value with the defaults of `other`, the key that it replaces.
  [[nodiscard]] Node replacing(const Node& other) const;

  /// Iterates over elements or members, skipping comments and values that a repeated key overrides.
  [[nodiscard]] Iterator begin() const { return {marks_, *this ? value_.begin() : value_.end(), value_.end()}; }
  [[nodiscard]] Iterator end() const { return {marks_, value_.end(), value_.end()}; }
  [[nodiscard]] std::uint32_t size() const { return json().size(); }

  /// Returns the JSON value, or an absent value if the node is not sound.
  [[nodiscard]] json::Value json() const { return *this ? value_ : json::Value(); }
  [[nodiscard]] std::string_view key() const { return missingKey_.empty() ? value_.key() : missingKey_; }
  [[nodiscard]] text::Span span() const { return value_.span(); }

  [[nodiscard]] std::string_view string() const { return json().string(); }
  [[nodiscard]] bool is(std::string_view wanted) const { return word() == wanted; }
  [[nodiscard]] bool boolean() const { return *this ? value_.boolean() : described().fallback == "true"; }
  [[nodiscard]] double number() const;
  [[nodiscard]] std::vector<int> integers() const;
  // The overloads with a fallback are for keys that have no fixed default in the format description.
  [[nodiscard]] bool boolean(bool fallback) const { return json().boolean(fallback); }
  [[nodiscard]] double number(double fallback) const { return json().number(fallback); }
  [[nodiscard]] int integer(int fallback) const { return static_cast<int>(number(fallback)); }
  [[nodiscard]] std::optional<double> maybeNumber() const {
    return json().isNumber() ? std::optional{number()} : std::nullopt;
  }
  /// Reads an int. Use it only for a whole number that the format bounds at both ends.
  [[nodiscard]] int integer() const { return static_cast<int>(number()); }
  [[nodiscard]] std::optional<int> maybeInteger() const {
    return json().isNumber() ? std::optional{integer()} : std::nullopt;
  }
  /// The enumerator that a word or a tag names. Its shape must be marked `readAs<Enum>()`.
  template <class Enum>
  [[nodiscard]] Enum as() const {
    return format::enumeratorFor<Enum>(word()).value_or(Enum{});
  }
  /// The enumerator that a member's key names.
  template <class Enum>
  [[nodiscard]] Enum keyAs() const {
    return format::enumeratorFor<Enum>(key()).value_or(Enum{});
  }

  [[nodiscard]] Spot spot() const { return {.value = value_, .missingKey = missingKey_}; }
  [[nodiscard]] Spot keySpot() const {
    return {.value = value_, .missingKey = missingKey_, .onKey = missingKey_.empty()};
  }
  /// Returns a spot that underlines this value but has the JSON pointer of `owner`, as Marinara does for some rules.
  [[nodiscard]] Spot spotIn(const Node& owner) const { return {.value = value_, .owner = owner.value_}; }

 private:
  enum class State : std::uint8_t { Absent, Unknown, Faulty, Sound };

  Node(const Marks* marks, json::Value parent, std::string_view missingKey, State state)
      : marks_(marks), value_(parent), missingKey_(missingKey), state_(state) {}

  struct Described {
    const format::Shape* shape = nullptr;
    std::string_view fallback;
    /// Describes a member. Its default comes from the object's default if that has the member, and otherwise from its
    /// key.
    [[nodiscard]] Described member(std::string_view name) const;
  };

  [[nodiscard]] Described described() const;
  [[nodiscard]] std::string_view word() const;

  static State stateOf(Marks::Verdict verdict) {
    if (verdict == Marks::Verdict::Sound) return State::Sound;
    return verdict == Marks::Verdict::Faulty ? State::Faulty : State::Unknown;
  }

  const Marks* marks_;
  json::Value value_;  // For a missing key, the nearest enclosing value.
  std::string_view missingKey_;
  State state_;
  std::optional<Described> described_;  // Set when the description cannot be found from the document.
};

}  // namespace bombowa::ruleset
