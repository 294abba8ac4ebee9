#include "commands/hints.h"

#include <algorithm>

#include "commands/offers.h"
#include "commands/operations.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

std::optional<Failure> grammarHint(const TableState& state, const Attributes& attributes) {
  const std::string_view op = attributes.trimmed("op");
  std::vector<std::string> forms;
  for (const Operation* operation : operationsNamed(op)) forms.push_back(syntaxOf(*operation));
  if (forms.empty()) return unknownName("op", op, offersFor(Takes::Operation, state, attributes, 0));
  if (!parseRequest(attributes)) return Failure{Fault::Usage, {text::join(forms, " ")}};
  return attributes.find("sheet") && !attributes.trimmed("who").empty() ? Failure{Fault::WhoOnPartySheet}
                                                                        : sheetTooLarge();
}

std::optional<Failure> namingHint(const TableState& state, const Attributes& attributes, std::size_t actor,
                                  std::string_view key) {
  std::vector<Parameter> parameters{kWhoParameter, kSheetParameter};
  parameters.append_range(operationOf(attributes)->parameters);
  const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
  if (parameter == parameters.end()) return std::nullopt;
  return unknownName(key, attributes.trimmed(key), offersFor(parameter->takes, state, attributes, actor));
}

}  // namespace

std::optional<Failure> sheetHint(const TableState& state, const Attributes& attributes, std::size_t actor,
                                 Reason reason) {
  const std::string_view misnamed = misnamedAttribute(reason);
  if (attributes.hasCurlyQuotes() && (reason == Reason::Malformed || !misnamed.empty())) {
    return Failure{Fault::CurlyQuotes};
  }
  switch (reason) {
    case Reason::Malformed: return grammarHint(state, attributes);
    case Reason::NotSimulated: return Failure{Fault::NotSimulated};
    case Reason::WrongTrack: return Failure{Fault::WrongTrack};
    default: return misnamed.empty() ? std::nullopt : namingHint(state, attributes, actor, misnamed);
  }
}

}  // namespace bombowa::engine
