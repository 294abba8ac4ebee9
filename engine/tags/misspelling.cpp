#include "tags/misspelling.h"

#include <algorithm>
#include <vector>

#include "tags/plain_text.h"
#include "text/nearest.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace bombowa::engine {
namespace {

/// The same for two names that a reader cannot tell apart.
std::string appearanceOf(std::string_view name) {
  constexpr std::u32string_view kInvisible = U"\u00AD\u200B\u200E\u200F\u2060\uFEFF";
  std::u32string seen = text::codePoints(text::isAscii(name) ? std::string(name) : text::nfkd(name));
  std::erase_if(seen, [&](char32_t codePoint) { return kInvisible.contains(codePoint); });
  std::ranges::replace_if(seen, isControl, U' ');
  return text::comparableName(singleSpaced(seen));
}

const std::string* lookAlike(std::string_view written, std::span<const std::string> names) {
  const std::string appearance = appearanceOf(written);
  const auto found = std::ranges::find_if(names, [&](const std::string& name) {
    return appearanceOf(name) == appearance && !text::sameName(name, written);
  });
  return appearance.empty() || found == names.end() ? nullptr : &*found;
}

}  // namespace

Phrase lookAlikeRemark(std::string_view written, std::span<const std::string> names) {
  const std::string* name = lookAlike(written, names);
  if (name == nullptr) return {};
  return Phrase::of(R"(It only looks like "{0}": one of the two has a separate accent mark, an odd space or )"
                    "another such character, and Marinara tells them apart.",
                    {*name});
}

Failure unknownName(std::string_view key, std::string_view written, std::span<const Offer> offers) {
  constexpr std::size_t kMostListed = 16;
  if (offers.empty()) return {Fault::NoNames, {std::string(key)}};
  std::vector<std::string> names;
  std::vector<std::string> spellings;
  for (const auto& [name, label] : offers) {
    names.push_back(name);
    spellings.insert(spellings.end(), {name, label});
  }
  if (const std::string* name = lookAlike(written, spellings)) {
    return {Fault::LookAlike, {std::string(key), text::excerpt(written), *name}};
  }
  if (auto nearest = text::nearest(written, names)) {
    return {Fault::NearestName, {std::string(key), text::excerpt(written), std::move(*nearest)}};
  }
  if (names.size() > kMostListed) {
    names.resize(kMostListed);
    names.emplace_back("…");
  }
  return {Fault::KnownNames, {std::string(key), text::join(names, ", ")}};
}

std::optional<Failure> unreadableNumber(const Parameter& parameter, const Attributes& attributes) {
  const std::string_view written = attributes.trimmed(parameter.key);
  const bool takesInteger = parameter.takes == Takes::Integer || parameter.takes == Takes::ClockSize;
  const bool unreadable =
      takesInteger ? !tagInteger(written) : parameter.takes == Takes::Decimal && !tagDecimal(written);
  if (written.empty() || !unreadable) return std::nullopt;
  return Failure{takesInteger ? Fault::BadTagInteger : Fault::BadTagDecimal,
                 {std::string(parameter.key), text::excerpt(written)}};
}

}  // namespace bombowa::engine
