#include "checks/notice.h"

#include <algorithm>

#include "base/look_alike.h"
#include "base/plain_text.h"
#include "checks/messages.h"
#include "model/check_name.h"
#include "text/strings.h"

namespace bombowa::engine {

Phrase whyUnmatched(std::string_view written, std::span<const std::string> names) {
  if (opensWithCurlyQuote(written)) return fault::kCurlyQuotes;
  const auto isWritten = [&](const std::string& name) { return text::sameName(name, written); };
  if (ruleset::checkName(written).empty() && std::ranges::any_of(names, isWritten)) return words::kNoCheckLetters;
  return lookAlikeRemark(written, names);
}

}  // namespace bombowa::engine
