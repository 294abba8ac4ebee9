#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "scoreboard/values/accents.h"

namespace bombowa::scoreboard {

struct Record {
  std::string name;          ///< The name as it was first written.
  std::string composedName;  ///< The name with composed accents. Empty when that equals `name`.
  std::uint64_t serial = 0;  ///< Never given out twice. 0 once the record is erased.

  [[nodiscard]] std::string_view key() const { return composedName.empty() ? name : composedName; }
};

/// A name in a parsed command. It caches a pointer to its record on first use, and is looked up again only if that
/// record is erased. Use each Name with one registry only.
template <class T>
struct Name {
  std::string text;
  std::uint32_t at = 0;
  mutable T* record = nullptr;
  mutable std::uint64_t serial = 0;  ///< The record's serial or, if none was found, the newest serial at that time.
};

/// Records by name. An erased record's place is kept for the next one, so a pointer never dangles.
template <class T>
class Registry {
 public:
  [[nodiscard]] T* find(std::string_view name) const {
    T* found = findByKey(name);
    return found == nullptr && mayCompose(name) ? findByKey(composed(name)) : found;
  }

  /// Finds a record by a name whose accents are already composed.
  [[nodiscard]] T* findByKey(std::string_view key) const {
    const auto found = byName_.find(key);
    return found == byName_.end() ? nullptr : found->second;
  }

  [[nodiscard]] T* find(const Name<T>& name) const {
    return name.record != nullptr && name.record->serial == name.serial ? name.record : intern(name);
  }

  /// Adds a record. The name must not be in use.
  T& add(std::string_view name) {
    if (spare_.empty()) spare_.push_back(&places_.emplace_back());
    T& record = *spare_.back();
    spare_.pop_back();
    record.name = name;
    record.serial = ++lastSerial_;
    nameBytes_ += name.size();
    byName_.emplace(record.name, &record);
    if (std::string other = composed(name); other != name) {
      record.composedName = std::move(other);
      byName_.emplace(record.composedName, &record);
    }
    return record;
  }

  void erase(T& record) {
    nameBytes_ -= record.name.size();
    byName_.erase(record.name);
    if (!record.composedName.empty()) byName_.erase(record.composedName);
    record = T{};
    spare_.push_back(&record);
  }

  [[nodiscard]] std::size_t size() const { return places_.size() - spare_.size(); }
  [[nodiscard]] std::size_t nameBytes() const { return nameBytes_; }
  /// How many steps `forEach` takes.
  [[nodiscard]] std::size_t places() const { return places_.size(); }

  template <class Visit>
  void forEach(const Visit& visit) {
    for (T& record : places_) {
      if (record.serial != 0) visit(record);
    }
  }

  template <class Visit>
  void forEach(const Visit& visit) const {
    for (const T& record : places_) {
      if (record.serial != 0) visit(record);
    }
  }

  template <class Keep>
  [[nodiscard]] std::vector<std::string_view> names(const Keep& keep) const {
    std::vector<std::string_view> kept;
    forEach([&](const T& record) {
      if (keep(record)) kept.emplace_back(record.name);
    });
    return kept;
  }

  [[nodiscard]] std::vector<std::string_view> names() const {
    return names([](const T&) { return true; });
  }

 private:
  // Out of line, so that the usual case above is small enough to be inlined everywhere.
  [[gnu::noinline]] T* intern(const Name<T>& name) const {
    if (name.record == nullptr && name.serial == lastSerial_) return nullptr;
    name.record = find(name.text);
    name.serial = name.record != nullptr ? name.record->serial : lastSerial_;
    return name.record;
  }

  std::deque<T> places_;
  std::vector<T*> spare_;
  std::unordered_map<std::string_view, T*> byName_;
  std::size_t nameBytes_ = 0;
  std::uint64_t lastSerial_ = 0;
};

}  // namespace bombowa::scoreboard
