// Writes values as JSON. The generated code adds a `write` for each view.
#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "bridge/call.h"
#include "json/writer.h"
#include "views/report.h"

namespace bombowa::bridge {

/// What an Error in JavaScript is made of.
struct Refused {
  view::Spread<view::Cause> cause;
  view::Omitted<std::string> pointer;
  view::Omitted<std::vector<view::Diagnostic>> diagnostics;
};

[[nodiscard]] Refused refusalOf(const engine::Failure& failure);

/// The JSON writer. It is declared here so that argument-dependent lookup finds `write` overloads declared later.
struct Output : json::Writer {};

// These two are generated.
void callMethod(std::size_t method, Arguments& in, Output& out);
[[nodiscard]] std::size_t parameterLimit(std::size_t parameter);

template <class Plain>
  requires std::is_arithmetic_v<Plain> || std::convertible_to<Plain, std::string_view>
void write(Output& out, const Plain& value) {
  out.value(value);
}

inline void write(Output& out, const std::same_as<std::true_type> auto& /*yes*/) { out.value(true); }
inline void write(Output& out, const std::same_as<Phrase> auto& phrase) { out.value(phrase.in(spokenLanguage())); }
inline void write(Output& out, const Wording& wording) { out.value(wording.in(spokenLanguage())); }

template <view::TypeScript Type>
void write(Output& out, const Json<Type>& json) {
  out.raw(json.text);
}

template <class Object>
void write(Output& out, const Owned<Object>& object) {
  out.value(keep(object));
}

template <class Content>
void write(Output& out, const std::optional<Content>& content) {
  content ? write(out, *content) : static_cast<void>(out.null());
}

template <class... Options>
void write(Output& out, const std::variant<Options...>& value) {
  std::visit([&](const auto& option) { write(out, option); }, value);
}

template <class Element>
void write(Output& out, const std::vector<Element>& elements) {
  out.array(elements, [&](const Element& element) { write(out, element); });
}

template <class Content>
void write(Output& out, const view::Record<Content>& members) {
  out.beginObject();
  for (const auto& [key, content] : members) {
    out.key(key);
    write(out, content);
  }
  out.endObject();
}

/// The members of a reply: its `value`, or an `error`.
template <class Value>
void reply(Output& out, const Value& value) {
  out.key("value");
  write(out, value);
}

template <class Value>
void reply(Output& out, const Result<Value>& result) {
  if (!result) {
    out.key("error");
    write(out, refusalOf(result.error()));
  } else if constexpr (!std::is_void_v<Value>) {
    reply(out, *result);
  }
}

}  // namespace bombowa::bridge
