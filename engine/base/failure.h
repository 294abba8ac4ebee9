#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"
#include "report/report.h"

namespace bombowa::engine {

/// A text that did not load, with all that is wrong with it.
struct Rejected {
  std::string text;
  ruleset::Report report;
};

/// Why a table would not do something, or what a refused tag's receipt leaves unsaid.
struct Failure {
  Phrase fault;
  std::string pointer;  ///< RFC 6901, when the fault lies in a JSON value.
  std::shared_ptr<const Rejected> rejected;
};

template <class Content>
using Result = std::expected<Content, Failure>;

[[nodiscard]] std::unexpected<Failure> fail(Phrase fault);
/// The fault, followed by the report's first error.
[[nodiscard]] Failure rejection(const Phrase& fault, const ruleset::Report& report);
/// For a whole file, whose report a caller wants too. The fault takes the line and the words of the first error.
[[nodiscard]] Failure invalidFile(const Message<2>& fault, std::string_view text, ruleset::Report report);

/// The fault, with its pointer before it.
[[nodiscard]] Phrase messageOf(const Failure& failure);

}  // namespace bombowa::engine
