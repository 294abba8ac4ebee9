#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/request.h"
#include "sheet/table_state.h"
#include "tags/parameter.h"
#include "tags/receipt.h"

namespace bombowa::engine {

/// One form of a sheet tag. Parsing, receipts, dispatch, completion and usage all read the same rows.
struct SheetForm {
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
  const Message<1>* digest = nullptr;  ///< How a digest tells it, with "{0}" for what it is done to.
  Wording help;
};

[[nodiscard]] std::span<const SheetForm> sheetForms();
/// The rows that answer to an `op`.
[[nodiscard]] std::vector<const SheetForm*> sheetFormsNamed(std::string_view op);
/// Null when no row fits.
[[nodiscard]] const SheetForm* sheetFormOf(const Attributes& attributes);

[[nodiscard]] std::string syntaxOf(const SheetForm& operation);

}  // namespace bombowa::engine
