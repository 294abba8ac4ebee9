// A view is a plain struct that JavaScript receives. tools/boundary/ reads these headers and generates each struct's
// JSON writer and TypeScript type, with the `///` comments. The aliases here tell it how to convert a field. A nested
// struct has no name in TypeScript. If a type has a `crossesAs` function, that function's result is sent in its place.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "messages/phrase.h"
#include "model/values.h"

namespace bombowa::view {

/// Flattens a struct's fields into the struct that holds it. A variant gives a union of such structs.
template <class Fields>
using Spread = Fields;
/// An optional field that is left out when empty. A plain std::optional is sent as `null`.
template <class Content>
using Omitted = std::optional<Content>;
template <class Element>
using NonEmpty = std::vector<Element>;
/// An object with any keys.
template <class Content>
using Record = std::vector<std::pair<std::string, Content>>;
// An enumerator `FreeBonus` is sent as "free-bonus", unless its enum is wrapped in one of these.
template <class Enum>
using CamelCase = Enum;
template <class Enum>
using SnakeCase = Enum;

template <std::size_t N>
struct TypeScript {
  consteval TypeScript(const char (& /*type*/)[N]) {}
};

/// Ready-made JSON text, for a value with its own reader or writer. The type is one from web/api/inputs.ts.
template <TypeScript>
struct Json {
  std::string text;
};

struct Named {
  std::string id, label;
};

struct Cause {
  /// A stable identifier of the cause. The wording of `message` may change.
  std::string code;
  Phrase message;
};

[[nodiscard]] inline Named namesOf(const ruleset::Declaration& declared) { return {declared.id, declared.label}; }
[[nodiscard]] inline Cause causeOf(const Phrase& message) { return {std::string(message.code()), message}; }

[[nodiscard]] inline std::optional<std::string> unlessEmpty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional<std::string>(text);
}

/// The view of each item.
template <class Items, class ViewOf>
[[nodiscard]] auto each(const Items& items, const ViewOf& viewOf) {
  std::vector<std::remove_cvref_t<decltype(viewOf(*items.begin()))>> views;
  if constexpr (requires { items.size(); }) views.reserve(items.size());
  for (const auto& item : items) views.push_back(viewOf(item));
  return views;
}

/// The view of each index below `count` for which `keep` returns true.
template <class Keep, class ViewOf>
[[nodiscard]] auto eachWhere(std::size_t count, const Keep& keep, const ViewOf& viewOf) {
  std::vector<decltype(viewOf(ruleset::Index()))> views;
  for (ruleset::Index at = 0; at < count; ++at) {
    if (keep(at)) views.push_back(viewOf(at));
  }
  return views;
}

template <class ViewOf>
[[nodiscard]] auto eachIndex(std::size_t count, const ViewOf& viewOf) {
  return eachWhere(count, [](ruleset::Index) { return true; }, viewOf);
}

}  // namespace bombowa::view
