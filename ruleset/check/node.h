#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/marks.h"

namespace bombowa::ruleset {

/// A value as the rules see it once its structure is checked. It is sound, absent, or neither: wrong, inside something
/// wrong, or missing through a mistake. A rule says nothing of that third sort, and so one mistake gives one error.
/// Reading one that is not sound gives its key's default, as the description has it.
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

  /// Whether it is sound. What is inside may still not be.
  explicit operator bool() const { return state_ == State::Sound; }
  [[nodiscard]] bool absent() const { return state_ == State::Absent; }
  /// The key is there, whatever its value.
  [[nodiscard]] bool written() const { return state_ == State::Sound || state_ == State::Faulty; }
  /// Absent, or sound with no error in it so far.
  [[nodiscard]] bool intact() const { return absent() || (*this && !(*marks_)[value_].tainted); }
  /// Sound, with no error about it as a whole: a list then has an allowed length.
  [[nodiscard]] bool accepted() const { return *this && !(*marks_)[value_].blamed; }

  /// `key` must outlive the checking, as a literal does.
  [[nodiscard]] Node operator[](std::string_view key) const;
  [[nodiscard]] Node at(std::uint32_t index) const;
  /// This key as if it were not written.
  [[nodiscard]] Node removed() const { return {marks_, value_.parent(), value_.key(), State::Absent}; }
  /// This value, with the defaults of the key that it stands in for.
  [[nodiscard]] Node replacing(const Node& other) const;

  /// Elements, or members but for comments and those that a repeated key replaces.
  [[nodiscard]] Iterator begin() const { return {marks_, *this ? value_.begin() : value_.end(), value_.end()}; }
  [[nodiscard]] Iterator end() const { return {marks_, value_.end(), value_.end()}; }
  [[nodiscard]] std::uint32_t size() const { return json().size(); }

  /// Absent unless sound.
  [[nodiscard]] json::Value json() const { return *this ? value_ : json::Value(); }
  [[nodiscard]] std::string_view key() const { return missingKey_.empty() ? value_.key() : missingKey_; }
  [[nodiscard]] text::Span span() const { return value_.span(); }

  [[nodiscard]] std::string_view string() const { return json().string(); }
  [[nodiscard]] bool is(std::string_view wanted) const { return word() == wanted; }
  [[nodiscard]] bool boolean() const { return *this ? value_.boolean() : described().fallback == "true"; }
  [[nodiscard]] double number() const;
  [[nodiscard]] std::vector<int> integers() const;
  // These three are for a key whose default is not one fixed value of the description.
  [[nodiscard]] bool boolean(bool fallback) const { return json().boolean(fallback); }
  [[nodiscard]] double number(double fallback) const { return json().number(fallback); }
  [[nodiscard]] int integer(int fallback) const { return static_cast<int>(number(fallback)); }
  [[nodiscard]] std::optional<double> maybeNumber() const {
    return json().isNumber() ? std::optional{number()} : std::nullopt;
  }
  /// Only for a whole number that the description bounds at both ends.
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
  /// Underlines this, but blames `owner` in the pointer, as Marinara does for some rules.
  [[nodiscard]] Spot spotIn(const Node& owner) const { return {.value = value_, .owner = owner.value_}; }

 private:
  enum class State : std::uint8_t { Absent, Unknown, Faulty, Sound };

  Node(const Marks* marks, json::Value parent, std::string_view missingKey, State state)
      : marks_(marks), value_(parent), missingKey_(missingKey), state_(state) {}

  struct Described {
    const format::Shape* shape = nullptr;
    std::string_view fallback;
    /// A member's default is the one within its object's default, or else its own.
    [[nodiscard]] Described member(std::string_view name) const;
  };

  [[nodiscard]] Described described() const;
  [[nodiscard]] std::string_view word() const;

  static State stateOf(Marks::Verdict verdict) {
    if (verdict == Marks::Verdict::Sound) return State::Sound;
    return verdict == Marks::Verdict::Faulty ? State::Faulty : State::Unknown;
  }

  const Marks* marks_;
  json::Value value_;  // for a key that is not there, the nearest value around it
  std::string_view missingKey_;
  State state_;
  std::optional<Described> described_;  // set where the document cannot lead to the description
};

}  // namespace bombowa::ruleset
