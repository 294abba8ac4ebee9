#pragma once

#include <expected>
#include <utility>

#include "messages/phrase.h"

namespace bombowa::engine {

/// Why an operation changed nothing.
struct Refusal {
  Phrase reason;  ///< The code of this phrase is the receipt's `reason`.
  Phrase detail;  ///< Text that follows the code in the `reason`, such as "integer 0 to 100".
};

template <class Content = void>
using Attempt = std::expected<Content, Refusal>;

[[nodiscard]] inline std::unexpected<Refusal> refuse(Phrase reason, Phrase detail = {}) {
  return std::unexpected(Refusal{std::move(reason), std::move(detail)});
}

}  // namespace bombowa::engine
