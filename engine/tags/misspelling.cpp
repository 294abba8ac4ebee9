#include "tags/misspelling.h"

#include <algorithm>
#include <vector>

#include "base/look_alike.h"
#include "base/plain_text.h"
#include "tags/messages.h"
#include "text/nearest.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::engine {

Failure unknownName(std::string_view key, std::string_view written, std::span<const Offer> offers) {
  constexpr std::size_t kMostListed = 16;
  if (offers.empty()) return {fault::kNoNames(std::string(key))};
  std::vector<std::string> names;
  std::vector<std::string> spellings;
  for (const auto& [name, label] : offers) {
    names.push_back(name);
    spellings.insert(spellings.end(), {name, label});
  }
  if (Phrase remark = lookAlikeRemark(written, spellings); !remark.empty()) {
    return {fault::kLookAlike(key, text::excerpt(written)).followedBy(std::move(remark))};
  }
  if (auto nearest = text::nearest(written, names)) {
    return {fault::kNearestName(std::string(key), text::excerpt(written), *nearest)};
  }
  if (names.size() > kMostListed) {
    names.resize(kMostListed);
    names.emplace_back("…");
  }
  return {fault::kKnownNames(std::string(key), text::join(names, ", "))};
}

std::optional<Failure> unreadableNumber(const Parameter& parameter, const Attributes& attributes) {
  const std::string_view written = attributes.trimmed(parameter.key);
  const bool takesDecimal = parameter.takes == Takes::Decimal;
  const bool takesInteger = parameter.takes == Takes::Integer || parameter.takes == Takes::ClockSize;
  const bool unreadable = (takesInteger && !tagInteger(written)) || (takesDecimal && !tagDecimal(written)) ||
                          (parameter.takes == Takes::Percentage && !tagPercentage(written));
  if (written.empty() || !unreadable) return std::nullopt;
  return Failure{(takesDecimal ? fault::kBadTagDecimal : fault::kBadTagInteger)(std::string(parameter.key),
                                                                                text::excerpt(written))};
}

std::optional<Failure> cutValue(const Attributes& attributes) {
  const Attribute* const cut = attributes.firstCut();
  if (cut == nullptr) return std::nullopt;
  return Failure{fault::kValueCut(text::excerpt(cut->key), text::excerpt(cut->value))};
}

}  // namespace bombowa::engine
