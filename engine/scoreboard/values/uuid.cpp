#include "scoreboard/values/uuid.h"

#include <charconv>
#include <memory>

namespace bombowa::scoreboard {
namespace {

constexpr std::string_view kFirstUuid = "00000000-0000-4000-8000-000000000000";
constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr std::size_t kIdDigits = 8;

}  // namespace

std::string uuidOf(EntityId id) {
  std::string uuid(kFirstUuid);
  for (auto digit = uuid.rbegin(); id != 0; ++digit, id /= kHexDigits.size()) {
    *digit = kHexDigits[id % kHexDigits.size()];
  }
  return uuid;
}

std::optional<EntityId> idOfUuid(std::string_view uuid) {
  if (uuid.size() != kFirstUuid.size()) return std::nullopt;
  const std::string_view digits = uuid.substr(uuid.size() - kIdDigits);
  EntityId id = 0;
  std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), id, kHexDigits.size());
  if (uuidOf(id) != uuid) return std::nullopt;
  return id;
}

}  // namespace bombowa::scoreboard
