#include "checks/request.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::engine {
namespace {

constexpr double kLongestShift = 3;

// In UTF-16 units.
constexpr std::size_t kLongestWho = 100;
constexpr std::size_t kLongestLabel = 80;
constexpr std::size_t kLongestWord = 40;

std::string cut(std::string_view value, std::size_t units) {
  return std::string(text::trim(text::cutUtf16(value, units)));
}

/// Reads the integer at the start of a value, so "12.9" and "12 or so" are both 12.
std::optional<double> leadingInteger(std::string_view value) {
  std::size_t end = value.starts_with('+') || value.starts_with('-') ? 1 : 0;
  while (end < value.size() && text::isAsciiDigit(value[end])) ++end;
  return text::parseNumber(value.substr(0, end));
}

std::optional<double> integer(std::string_view value, double least = -HUGE_VAL) {
  const auto number = text::parseNumber(value);
  return number && *number == std::floor(*number) && *number >= least ? number : std::nullopt;
}

std::optional<CheckRequest::Payment> paymentOf(std::string_view value) {
  const std::size_t colon = value.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const auto points = integer(text::trim(value.substr(colon + 1)), 1);
  if (!points) return std::nullopt;
  return CheckRequest::Payment{.pool = cut(value.substr(0, colon), kLongestWho), .points = *points};
}

CheckAttributes lastValues(const CheckAttributes& attributes) {
  std::map<std::string, std::string_view> last;
  for (const auto& [key, value] : attributes) last[text::asciiLower(key)] = text::trim(value);
  CheckAttributes written;
  for (const auto& [key, value] : last) {
    if (!value.empty()) written.emplace_back(key, value);
  }
  return written;
}

}  // namespace

RollMode CheckRequest::mode() const {
  if (advantage == disadvantage) return RollMode::Normal;
  return advantage ? RollMode::Advantage : RollMode::Disadvantage;
}

std::string_view CheckRequest::valueOf(std::string_view key) const {
  const auto found = std::ranges::find_if(
      written, [key](const auto& attribute) { return text::equalIgnoringAsciiCase(attribute.first, key); });
  return found == written.end() ? std::string_view{} : std::string_view{found->second};
}

CheckRequest requestOf(const CheckAttributes& attributes) {
  CheckRequest request{.written = lastValues(attributes)};
  const auto value = [&](std::string_view key) { return request.valueOf(key); };

  request.skill = value("skill");
  request.dc = leadingInteger(value("dc"));
  request.difficulty = cut(value("difficulty"), kLongestLabel);
  request.who = cut(value("who"), kLongestWho);
  request.with = cut(value("with"), kLongestWho);
  request.purpose = text::lowercase(cut(value("for"), kLongestWord));
  request.advantage = text::equalIgnoringAsciiCase(value("mode"), nameOf(RollMode::Advantage));
  request.disadvantage = text::equalIgnoringAsciiCase(value("mode"), nameOf(RollMode::Disadvantage));
  request.dice = value("dice");
  request.resolution = value("resolution");

  request.threshold = text::parseNumber(value("threshold"));
  request.bonus = integer(value("bonus"));
  request.explodeFrom = integer(value("explode"));
  request.doubleFrom = integer(value("double"));
  request.reroll = cut(value("reroll"), kLongestWord);
  request.dark = integer(value("dark"), 0);
  request.upgrade = integer(value("upgrade"), 0);
  request.setback = integer(value("setback"), 0);
  request.upgradeOwn = integer(value("upgradeOwn"), 0);
  request.plot = text::equalIgnoringAsciiCase(value("plot"), "true");
  if (const double shift = integer(value("shift")).value_or(0); shift != 0) {
    request.shift = std::clamp(shift, -kLongestShift, kLongestShift);
  }
  request.hunger = integer(value("hunger"), 0);
  request.gear = integer(value("gear"), 0);
  request.push = text::equalIgnoringAsciiCase(value("push"), "true");

  request.spend = paymentOf(value("spend"));
  request.use = value("use");
  request.apply = value("apply");
  request.claimsResult =
      !value("rolls").empty() && !value("modifier").empty() && !value("total").empty() && !value("result").empty();
  return request;
}

bool isRecordKey(std::string_view key) {
  return std::ranges::any_of(kAttributeOrder,
                             [&](std::string_view own) { return text::equalIgnoringAsciiCase(own, key); });
}

std::string diceText(int count, int sides) { return text::concat({std::to_string(count), "d", std::to_string(sides)}); }

std::string withSign(double number) { return number > 0 ? text::signedNumberText(number) : text::numberText(number); }

}  // namespace bombowa::engine
