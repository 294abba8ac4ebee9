// How a call crosses. JavaScript pushes its arguments, calls a method by number, and reads the reply as JSON.
// tools/boundary/ writes the code for each method from its declaration: every public method of a class in this folder
// is a method in JavaScript.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "format/enum_words.h"
#include "format/limits.h"
#include "views/vocabulary.h"

namespace bombowa::bridge {

using engine::Result;
using view::Json;

/// JavaScript gets an object that holds it until `dispose`.
template <class Object>
using Owned = std::shared_ptr<Object>;
/// The method is a read-only property in JavaScript.
template <class Value>
using Property = Value;
/// JavaScript gets the same object again for as long as nothing in it changes.
template <class Value>
using Stable = Value;

/// The values that JavaScript has pushed for one call. They last until it returns.
class Arguments {
 public:
  struct Value {
    double number = 0;
    std::string bytes;
  };

  Value& push() { return values_.emplace_back(); }
  /// A flag goes before each argument that may be left out.
  bool given() { return number() != 0; }
  double number() { return values_[next_++].number; }
  std::string_view text() { return values_[next_++].bytes; }
  std::optional<std::string_view> optionalText() { return given() ? std::optional{text()} : std::nullopt; }
  template <class Object>
  Object& object() {
    return *static_cast<Object*>(objectNumbered(number()));
  }

 private:
  static void* objectNumbered(double id);

  std::deque<Value> values_;
  std::size_t next_ = 0;
};

/// A text with a limit. Of a longer one, only enough crosses for the rules to refuse it.
template <std::size_t Limit>
struct Text {
  static constexpr std::size_t kLimit = Limit;
  explicit Text(Arguments& in) : text(in.text()) {}
  std::string_view text;
};

/// The text of a ruleset or an arena file. A lone surrogate crosses too, so that the reader can name it.
struct Source {
  static constexpr std::size_t kLimit = ruleset::format::kMostBytes;
  explicit Source(Arguments& in) : text(in.text()) {}
  std::string_view text;
};

/// A type that is made from `Arguments&` may take several values. Its preparer in web/api/arguments.ts pushes them.
template <class Type>
Type take(Arguments& in) {
  if constexpr (std::is_arithmetic_v<Type>) {
    return static_cast<Type>(in.number());
  } else if constexpr (std::is_enum_v<Type>) {
    return ruleset::format::enumeratorFor<Type>(in.text()).value_or(Type{});
  } else if constexpr (std::constructible_from<Type, Arguments&>) {
    return Type(in);
  } else if constexpr (std::same_as<Type, std::string_view>) {
    return in.text();
  } else {
    return {std::string(in.text())};
  }
}

template <class Type>
consteval std::size_t limitOf() {
  if constexpr (requires { Type::kLimit; }) return Type::kLimit;
  return 0;
}

/// The language that this instance of the module speaks.
[[nodiscard]] Language& spokenLanguage();

/// Gives the number by which JavaScript holds the object.
[[nodiscard]] std::uint32_t keep(std::shared_ptr<void> object);

/// A caller's number as a position. One that is none gives a position where nothing is.
[[nodiscard]] std::size_t positionOf(double number);

}  // namespace bombowa::bridge
