// A view is a plain struct that JavaScript receives. tools/boundary/ reads these headers, and from each struct writes
// both its JSON and its TypeScript type, with the `///` comments. The aliases here tell it how a field crosses.
// A struct inside another has no name in TypeScript. A function `crossesAs` sends its argument as its result instead.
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

/// Its fields count as fields of the struct that holds it. A variant gives a union of such structs.
template <class Fields>
using Spread = Fields;
/// Left out when it is empty, where a plain std::optional is `null`.
template <class Content>
using Omitted = std::optional<Content>;
template <class Element>
using NonEmpty = std::vector<Element>;
/// An object with any keys.
template <class Content>
using Record = std::vector<std::pair<std::string, Content>>;
// An enumerator `FreeBonus` crosses as "free-bonus", unless its enum is given in one of these.
template <class Enum>
using CamelCase = Enum;
template <class Enum>
using SnakeCase = Enum;

template <std::size_t N>
struct TypeScript {
  consteval TypeScript(const char (& /*type*/)[N]) {}
};

/// JSON text, for what has its own reader or writer. The type is one from web/api/inputs.ts.
template <TypeScript>
struct Json {
  std::string text;
};

struct Named {
  std::string id, label;
};

struct Cause {
  /// Stable. The wording of `message` is not.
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
  for (const auto& item : items) views.push_back(viewOf(item));
  return views;
}

/// The view of each index below `count` that `keep` lets through.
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
