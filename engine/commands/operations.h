#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/outcome.h"
#include "commands/request.h"
#include "table/state.h"
#include "tags/parameter.h"

namespace bombowa::engine {

/// One form of a sheet tag. Parsing, receipts, dispatch, completion and usage all read the same rows.
struct Operation {
  std::string_view name, alias;
  /// Of several rows with one name, the first is taken for which the tag gives this attribute, or which names none.
  std::string_view selectedBy;
  std::span<const Parameter> parameters;  ///< In the receipt's order.
  /// The rules that join several attributes. False leaves the tag unparsed.
  bool (*refine)(const Attributes&, Request&) = nullptr;
  /// Changes the character only when it succeeds.
  Outcome (*apply)(const ruleset::Ruleset&, const Request&, Character&) = nullptr;
  bool onPartySheet = false;
  bool heedsPaid = false;  ///< A tag whose own `now` shows that it was paid is not run again.
  bool changesBuild = false;
  std::string_view digest;  ///< How a digest tells it, with "{0}" for what it is done to.
  std::string_view help;
};

[[nodiscard]] std::span<const Operation> operations();
/// The rows that answer to an `op`.
[[nodiscard]] std::vector<const Operation*> operationsNamed(std::string_view op);
/// Null when no row fits.
[[nodiscard]] const Operation* operationOf(const Attributes& attributes);

[[nodiscard]] std::string syntaxOf(const Operation& operation);

}  // namespace bombowa::engine
