#include "commands/request.h"

#include <algorithm>
#include <initializer_list>

#include "commands/forms.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view known) { return text::equalIgnoringAsciiCase(word, known); });
}

/// The result of reading one parameter from a tag. If neither member is set, the tag left the parameter out.
struct Reading {
  std::optional<Request::Argument> argument;
  bool unreadable = false;
};

Reading readParameter(const Parameter& parameter, const Attributes& attributes) {
  std::optional<std::string_view> written = attributes.find(parameter.key);
  if (!written && !parameter.alias.empty()) written = attributes.find(parameter.alias);
  const std::string_view value = text::trim(written.value_or(""));
  const auto asText = [&](std::string_view text) { return Reading{{{parameter.key, std::string(text)}}}; };
  const auto asNumber = [&](std::optional<double> number) {
    return number ? Reading{{{parameter.key, text::numberText(*number), *number}}}
                  : Reading{.unreadable = written.has_value()};
  };
  switch (parameter.takes) {
    case Takes::Integer: return asNumber(tagInteger(value));
    case Takes::Percentage: return asNumber(tagPercentage(value));
    case Takes::Decimal: return asNumber(tagDecimal(value));
    case Takes::Text: return written ? asText(*written) : Reading{};
    case Takes::Yes: return isOneOf(value, {"yes", "true", "on"}) ? asText("yes") : Reading{};
    case Takes::OnOrOff:
      if (isOneOf(value, {"", "on", "add", "true"})) return asText("on");
      return isOneOf(value, {"off", "remove", "false"}) ? asText("off") : Reading{.unreadable = true};
    default: return value.empty() ? Reading{} : asText(value);
  }
}

}  // namespace

const Request::Argument* Request::find(std::string_view key) const {
  const auto found = std::ranges::find(arguments, key, &Argument::key);
  return found == arguments.end() ? nullptr : &*found;
}

std::string_view Request::text(std::string_view key) const {
  const Argument* argument = find(key);
  return argument ? std::string_view(argument->text) : std::string_view();
}

double Request::number(std::string_view key) const {
  const Argument* argument = find(key);
  return argument ? argument->number : 0;
}

void Request::rewrite(std::string_view key, std::string text) {
  const auto found = std::ranges::find(arguments, key, &Argument::key);
  if (found != arguments.end()) found->text = std::move(text);
}

void Request::drop(std::string_view key) {
  std::erase_if(arguments, [&](const Argument& argument) { return argument.key == key; });
}

std::optional<Request> parseRequest(const Attributes& attributes) {
  Request request{.operation = sheetFormOf(attributes)};
  if (attributes.trimmed("result").empty()) request.claimedNow = attributes.trimmed("now");
  if (request.operation == nullptr) return std::nullopt;
  for (const Parameter& parameter : request.operation->parameters) {
    auto [argument, unreadable] = readParameter(parameter, attributes);
    if (unreadable && parameter.need != Need::IfReadable) return std::nullopt;
    if (argument) {
      request.arguments.push_back(std::move(*argument));
    } else if (parameter.key == "amount" && usesBarePool(attributes)) {
      request.arguments.push_back({.key = parameter.key, .text = "1", .number = 1});
    } else if (parameter.need == Need::Required) {
      return std::nullopt;
    } else if (parameter.need == Need::EmptyIfAbsent) {
      request.arguments.push_back({.key = parameter.key});
    }
  }
  const auto refine = request.operation->refine;
  if (refine != nullptr && !refine(attributes, request)) return std::nullopt;
  return request;
}

}  // namespace bombowa::engine
