#include "text/numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "text/strings.h"

namespace bombowa::text {
namespace {

/// Lays out the shortest digits of a positive number, given as "d.ddde+XX".
std::string laidOut(std::string_view scientific) {
  constexpr int kLargestPlainExponent = 20;
  constexpr int kSmallestPlainExponent = -6;
  const std::size_t exponentAt = scientific.find('e');
  const std::string_view mantissa = scientific.substr(0, exponentAt);
  const int exponent = static_cast<int>(parseNumber(scientific.substr(exponentAt + 1)).value_or(0));
  if (exponent > kLargestPlainExponent || exponent < kSmallestPlainExponent) {
    return concat({mantissa, exponent > 0 ? "e+" : "e", std::to_string(exponent)});
  }
  std::string digits(mantissa);
  std::erase(digits, '.');
  if (exponent < 0) return concat({"0.", std::string(static_cast<std::size_t>(-exponent - 1), '0'), digits});
  const std::size_t wholeDigits = static_cast<std::size_t>(exponent) + 1;
  if (digits.size() > wholeDigits) return digits.insert(wholeDigits, ".");
  digits.resize(wholeDigits, '0');
  return digits;
}

}  // namespace

std::string numberText(double number) {
  if (std::isnan(number)) return "NaN";
  const double size = std::abs(number);
  if (size < 1e15 && number == std::floor(number)) return std::to_string(static_cast<long long>(number));
  const std::string_view sign = number < 0 ? "-" : "";
  if (std::isinf(number)) return concat({sign, "Infinity"});
  std::array<char, 32> buffer{};
  char* end = std::to_chars(buffer.data(), std::to_address(buffer.end()), size, std::chars_format::scientific).ptr;
  return concat({sign, laidOut({buffer.data(), end})});
}

std::string signedNumberText(double number) { return concat({number >= 0 ? "+" : "", numberText(number)}); }

std::optional<double> parseNumber(std::string_view text) {
  // strtod would also take leading spaces, hexadecimal and "inf".
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

double roundHalfUp(double number) {
  // Adding a half first would round 0.49999999999999994 up.
  const double down = std::floor(number);
  return number - down >= 0.5 ? down + 1 : down;
}

int floorWithin(double number, int low, int high) {
  if (std::isnan(number) || number <= low) return low;
  return number >= high ? std::max(low, high) : static_cast<int>(std::floor(number));
}

}  // namespace bombowa::text
