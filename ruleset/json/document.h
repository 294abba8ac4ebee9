#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace bombowa::json {

/// `Absent` is the type of a key that is not there, so that look-ups can be chained.
enum class Type : std::uint8_t { Absent, Null, Boolean, Number, String, Array, Object };

/// One value of a document. Nodes lie in text order, so a container's descendants follow it directly.
struct Node {
  double number = 0;  // a boolean is 0 or 1
  std::string_view key;
  std::string_view string;
  text::Span keySpan;
  text::Span span;
  std::uint32_t parentDistance = 0;  // 0 at the root
  std::uint32_t extent = 1;          // this node and its descendants
  std::uint32_t size = 0;            // elements or members, repeated keys included
  Type type = Type::Absent;
};

/// A cheap view of a node, valid while its Document lives. Reading it as another type gives an empty result.
class Value {
 public:
  class Iterator {
   public:
    using difference_type = std::ptrdiff_t;
    using value_type = Value;

    Iterator() = default;
    explicit Iterator(const Node* node) : node_(node) {}
    Value operator*() const { return Value(node_); }
    Iterator& operator++() {
      node_ += node_->extent;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const Node* node_ = nullptr;
  };

  Value() = default;
  explicit Value(const Node* node) : node_(node) {}

  /// Returns whether the value is present, not whether it is true.
  explicit operator bool() const { return type() != Type::Absent; }
  /// Two values are equal if they are the same node of the same document.
  bool operator==(const Value&) const = default;

  [[nodiscard]] Type type() const { return node_->type; }
  [[nodiscard]] bool isNull() const { return type() == Type::Null; }
  [[nodiscard]] bool isBoolean() const { return type() == Type::Boolean; }
  [[nodiscard]] bool isNumber() const { return type() == Type::Number; }
  [[nodiscard]] bool isString() const { return type() == Type::String; }
  [[nodiscard]] bool isArray() const { return type() == Type::Array; }
  [[nodiscard]] bool isObject() const { return type() == Type::Object; }
  /// A number with no fraction, small enough for a double to hold every integer up to it.
  [[nodiscard]] bool isInteger() const;

  [[nodiscard]] bool boolean(bool otherwise = false) const { return isBoolean() ? node_->number != 0 : otherwise; }
  [[nodiscard]] double number(double otherwise = 0) const { return isNumber() ? node_->number : otherwise; }
  [[nodiscard]] std::string_view string() const { return isString() ? node_->string : std::string_view(); }
  /// A number as the text spells it, which may be more exact than a double.
  [[nodiscard]] std::string_view digits() const { return isNumber() ? node_->string : std::string_view(); }

  [[nodiscard]] text::Span span() const { return node_->span; }
  /// Returns the value's key, if it is a member of an object. keySpan() includes the quotes.
  [[nodiscard]] std::string_view key() const { return node_->key; }
  [[nodiscard]] text::Span keySpan() const { return node_->keySpan; }

  /// Counts an array's elements or an object's members. A repeated key counts each time.
  [[nodiscard]] std::uint32_t size() const { return node_->size; }
  [[nodiscard]] Iterator begin() const { return Iterator(node_ + 1); }
  [[nodiscard]] Iterator end() const { return Iterator(node_ + node_->extent); }

  /// Returns the last member with that key. This and at() take linear time, so iterate to visit every child.
  [[nodiscard]] Value operator[](std::string_view name) const;
  [[nodiscard]] Value at(std::uint32_t index) const;

  /// Returns the enclosing container, or an absent value at the root.
  [[nodiscard]] Value parent() const;
  /// Returns the value's RFC 6901 JSON pointer.
  [[nodiscard]] std::string pointer() const;

 private:
  friend class Document;
  static constexpr Node kAbsent{};
  const Node* node_ = &kAbsent;
};

/// "/" and the key, escaped as RFC 6901 says.
[[nodiscard]] std::string pointerStep(std::string_view key);

enum class Fault : std::uint8_t {
  Empty,
  TextAfterEnd,
  ExpectedValue,
  ExpectedKey,
  ExpectedColon,
  ExpectedCommaOrBrace,
  ExpectedCommaOrBracket,
  BadEscape,
  LoneSurrogate,
  UnclosedString,
  ControlInString,
  BadEncoding,
  BadNumber,
  NumberOverflow,
  TooDeep,
  TooManyChildren,
};

struct SyntaxError {
  Fault fault = Fault::Empty;
  /// Where reading stopped; for `TooDeep` and `TooManyChildren`, the container's opening bracket.
  std::uint32_t offset = 0;
  /// The JSON pointer of the innermost open container. For `TooDeep` and `TooManyChildren`, that of the offending one.
  std::string pointer;
};

struct Limits {
  std::uint32_t depth = 64;  // the root is at depth 0
  std::uint32_t children = UINT32_MAX;
};

/// Standard JSON, read once into a tree that remembers where each key and value stood.
class Document {
 public:
  /// Skips a leading byte order mark. Spans are offsets into `source` as given, which need not outlive the document.
  [[nodiscard]] static std::expected<Document, SyntaxError> parse(std::string_view source, Limits limits = {});

  [[nodiscard]] Value root() const { return Value(nodes_.data()); }
  /// Returns a present value's index in text order, below valueCount(). Use it to keep notes on values in a flat array.
  [[nodiscard]] std::size_t indexOf(Value value) const { return static_cast<std::size_t>(value.node_ - nodes_.data()); }
  [[nodiscard]] std::size_t valueCount() const { return nodes_.size(); }

  Document(Document&&) = default;
  Document& operator=(Document&&) = default;
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() = default;

 private:
  Document() = default;

  std::vector<char> characters_;  // a copy of the source, in which strings are unescaped in place
  std::vector<Node> nodes_;
};

}  // namespace bombowa::json
