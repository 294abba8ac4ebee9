#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include "format/enum_words.h"
#include "messages/wording.h"

// The types in which the format description is written. The description is constant data that lists every key, type and
// limit. The structure check and the JSON Schema are both driven by it.
namespace bombowa::ruleset::format {

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();
inline constexpr double kLargestInteger = 9007199254740991;
/// Every ruleset needs Capability API 1.20.
inline constexpr int kFirstMinor = 20;
/// The most keys that one object can be described with.
inline constexpr std::size_t kMostKeys = 192;

enum class Form : std::uint8_t {
  Anything,
  Boolean,  ///< `min` and `max` can restrict it to one value.
  Number,
  Integer,
  Text,
  Word,     ///< One of `words`.
  Tag,      ///< The key that selects the variant of a Tagged shape.
  List,     ///< An array of `element`.
  Pair,     ///< An array of two values: `first`, then `element`.
  Map,      ///< An object with keys of shape `first` and values of shape `element`.
  Object,   ///< An object with `keys`.
  Overlay,  ///< An object with any of `keys`, each of which may be null. `words` lists forbidden keys.
  Tagged,   ///< One of `options`, selected by the key named in `words`. `keys` are common to all options.
  Either,   ///< Whichever of `options` the value looks like.
};

enum class TextRule : std::uint8_t {
  Plain,
  Trimmed,
  PromptSafe,
  Id,
  Slug,
  Icon,
  EntryPath,
  EntryId,
  Line,
  Dice,
  Style
};

enum class Presence : std::uint8_t {
  Optional,
  Required,
  Expected,      ///< Its absence is a warning.
  OneOf,         ///< The object has exactly one of the keys so marked.
  AnotherOneOf,  ///< Like OneOf, for a second set of keys in the same object.
  SomeOf,        ///< The object has at least one of the keys so marked.
};
inline constexpr std::size_t kPresences = 6;

enum class Depth : std::uint8_t { Simulated, NotSimulated, Unchecked };

/// A view of constants. Unlike std::span it may name a type that is not yet complete.
template <class T>
struct Run {
  const T* first = nullptr;
  std::size_t size = 0;

  constexpr Run() = default;
  template <std::size_t N>
  constexpr explicit Run(const std::array<T, N>& items) : first(items.data()), size(N) {}
  [[nodiscard]] constexpr const T* begin() const { return first; }
  [[nodiscard]] constexpr const T* end() const { return first + size; }
  [[nodiscard]] constexpr const T& operator[](std::size_t index) const { return first[index]; }
};

/// A list with more than `count` elements, a longer text or a greater number needs Capability API 1.`minor`.
struct Growth {
  std::uint32_t count = 0;
  int minor = 0;
};

template <class Whole, class Member>
constexpr Whole with(Whole whole, Member Whole::* member, Member value) {
  whole.*member = value;
  return whole;
}

struct Key;

struct Shape {
  Form form = Form::Anything;
  TextRule rule = TextRule::Plain;
  bool open = false;         ///< If true, an Object may have any keys, which are not checked.
  bool excludesMin = false;  ///< A Number that must be above `min`.
  bool nullable = false;     ///< A Word that may be null instead.
  int minor = 0;             ///< The Capability API that this option of a Tagged or an Either needs.
  double min = -kUnbounded;  ///< The minimum value, length or count.
  double max = kUnbounded;
  std::string_view words;       ///< A list of words separated by "|".
  std::string_view laterWords;  ///< The words that need a later Capability API, as in "search:287|box:177".
  std::string_view name;        ///< Set on a shape that the schema defines once and refers to.
  std::string_view tag;         ///< The word that picks this variant.
  const Shape* first = nullptr;
  const Shape* element = nullptr;
  Run<Key> keys;
  Run<Shape> options;
  Run<Growth> growth;
  std::array<std::uint32_t, kPresences> keyBits{};  ///< For each Presence but Optional, a bit for each of its keys.

  [[nodiscard]] constexpr std::uint32_t bitsOf(Presence presence) const {
    return keyBits.at(static_cast<std::size_t>(presence));
  }
  [[nodiscard]] constexpr Shape since(int newMinor) const { return with(*this, &Shape::minor, newMinor); }
  [[nodiscard]] constexpr Shape named(std::string_view newName) const { return with(*this, &Shape::name, newName); }
  [[nodiscard]] constexpr Shape aboveMin() const { return with(*this, &Shape::excludesMin, true); }
  [[nodiscard]] constexpr Shape later(std::string_view some) const { return with(*this, &Shape::laterWords, some); }
  [[nodiscard]] constexpr Shape orNull() const { return with(*this, &Shape::nullable, true); }
  /// Marks a shape that is read with Node::as. The build fails unless the enum has each of its words, tags or keys.
  template <class Enum>
  [[nodiscard]] consteval Shape readAs() const;
  template <std::size_t N>
  [[nodiscard]] constexpr Shape growing(const std::array<Growth, N>& steps) const {
    return with(*this, &Shape::growth, Run(steps));
  }
};

struct Key {
  std::string_view name;
  Shape shape;
  Wording help;
  Presence presence = Presence::Optional;
  Depth depth = Depth::Simulated;
  int minor = 0;              ///< The Capability API that writing this key needs.
  std::string_view fallback;  ///< The key's default as JSON, if it is a fixed value. The readers use this.

  [[nodiscard]] constexpr Key since(int newMinor) const { return with(*this, &Key::minor, newMinor); }
  [[nodiscard]] constexpr Key otherwise(std::string_view json) const { return with(*this, &Key::fallback, json); }
  [[nodiscard]] constexpr Key as(Presence newPresence) const { return with(*this, &Key::presence, newPresence); }
  [[nodiscard]] constexpr Key notSimulated() const { return with(*this, &Key::depth, Depth::NotSimulated); }
  [[nodiscard]] constexpr Key unchecked() const { return with(*this, &Key::depth, Depth::Unchecked); }
};

/// Removes the first word from a list separated by "|", and returns it.
constexpr std::string_view takeWord(std::string_view& words) {
  const std::string_view first = words.substr(0, words.find('|'));
  words.remove_prefix(std::min(words.size(), first.size() + 1));
  return first;
}

/// A name and the Capability API that it needs, written as "search:287".
struct Versioned {
  std::string_view name;
  int minor = 0;

  constexpr explicit Versioned(std::string_view text) : name(text.substr(0, text.find(':'))) {
    for (const char digit : text.substr(std::min(text.size(), name.size() + 1))) minor = minor * 10 + (digit - '0');
  }
};

template <class Enum>
consteval Shape Shape::readAs() const {
  const auto require = [](std::string_view word) {
    if (!enumeratorFor<Enum>(word)) failBuild("The enum has no enumerator for one of the words.");
  };
  for (std::string_view rest = words; form == Form::Word && !rest.empty();) require(takeWord(rest));
  for (const Shape& variant : options) require(variant.tag);
  for (const Key& key : keys) {
    if (form == Form::Object && key.presence == Presence::OneOf) require(key.name);
  }
  return *this;
}

constexpr Key optional(std::string_view name, const Shape& shape, Wording help) {
  return {.name = name, .shape = shape, .help = help};
}
constexpr Key required(std::string_view name, const Shape& shape, Wording help) {
  return optional(name, shape, help).as(Presence::Required);
}
constexpr Key oneOf(std::string_view name, const Shape& shape, Wording help) {
  return optional(name, shape, help).as(Presence::OneOf);
}
constexpr Key someOf(std::string_view name, const Shape& shape, Wording help) {
  return optional(name, shape, help).as(Presence::SomeOf);
}

template <std::size_t Left, std::size_t Right>
constexpr std::array<Key, Left + Right> operator+(const std::array<Key, Left>& left,
                                                  const std::array<Key, Right>& right) {
  std::array<Key, Left + Right> both;
  std::ranges::copy(right, std::ranges::copy(left, both.begin()).out);
  return both;
}

constexpr Shape number(double min = -kUnbounded, double max = kUnbounded) {
  return {.form = Form::Number, .min = min, .max = max};
}
constexpr Shape integer(double min = -kLargestInteger, double max = kLargestInteger) {
  return {.form = Form::Integer, .min = min, .max = max};
}
constexpr Shape string(double min, double max, TextRule rule = TextRule::Plain) {
  return {.form = Form::Text, .rule = rule, .min = min, .max = max};
}
constexpr Shape trimmed(double max) { return string(1, max, TextRule::Trimmed); }
constexpr Shape safe(double max) { return string(1, max, TextRule::PromptSafe); }
constexpr Shape word(std::string_view words) { return {.form = Form::Word, .words = words}; }

constexpr Shape list(const Shape& element, double min, double max) {
  return {.form = Form::List, .min = min, .max = max, .element = &element};
}
constexpr Shape pair(const Shape& first, const Shape& second) {
  return {.form = Form::Pair, .min = 2, .max = 2, .first = &first, .element = &second};
}
constexpr Shape map(const Shape& key, const Shape& value, double min = 0, double max = kUnbounded) {
  return {.form = Form::Map, .min = min, .max = max, .first = &key, .element = &value};
}

template <std::size_t N>
constexpr Shape object(const std::array<Key, N>& keys) {
  static_assert(N <= kMostKeys, "one bit for each key");
  Shape shape{.form = Form::Object, .keys = Run(keys)};
  for (std::size_t i = 0; i < N; ++i) {
    // The shift fails the build unless every key that is not optional is among the first 32.
    const Presence presence = keys.at(i).presence;
    if (presence != Presence::Optional) shape.keyBits.at(static_cast<std::size_t>(presence)) |= 1U << i;
  }
  return shape;
}
/// An object's shape as a variable with its own address, which `list` and `map` need.
template <const auto& Keys>
inline constexpr Shape kObject = object(Keys);  // NOLINT(bugprone-dynamic-static-initializers): it is constexpr

template <std::size_t N>
constexpr Shape overlay(const std::array<Key, N>& keys, std::string_view lockedKeys) {
  return {.form = Form::Overlay, .words = lockedKeys, .keys = Run(keys)};
}
template <std::size_t N>
constexpr Shape variant(std::string_view tag, const std::array<Key, N>& keys) {
  Shape shape = object(keys);
  shape.tag = tag;
  return shape;
}
template <std::size_t Common, std::size_t N>
constexpr Shape tagged(std::string_view tagKey, const std::array<Key, Common>& commonKeys,
                       const std::array<Shape, N>& variants) {
  Shape shape = object(commonKeys);
  shape.form = Form::Tagged;
  shape.words = tagKey;
  shape.options = Run(variants);
  return shape;
}
/// Makes an Either shape. If several options are objects, each is identified by its first key.
template <std::size_t N>
constexpr Shape either(const std::array<Shape, N>& options) {
  return {.form = Form::Either, .options = Run(options)};
}

}  // namespace bombowa::ruleset::format
