#pragma once

#include <expected>
#include <utility>

#include "messages/phrase.h"

namespace bombowa::engine {

/// Why an operation changed nothing.
struct Refusal {
  Phrase reason;  ///< Its code is what a receipt gives as the reason.
  Phrase detail;  ///< What the format adds after that code, such as "integer 0 to 100".
};

template <class Content = void>
using Attempt = std::expected<Content, Refusal>;

[[nodiscard]] inline std::unexpected<Refusal> refuse(Phrase reason, Phrase detail = {}) {
  return std::unexpected(Refusal{std::move(reason), std::move(detail)});
}

}  // namespace bombowa::engine
