#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace bombowa::ruleset {

/// A position among declarations of one sort. In a loaded Ruleset every Index is in range.
using Index = std::uint32_t;

/// Declarations in file order, which can also be found by their `id`.
template <class T>
class Declared {
 public:
  [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }
  [[nodiscard]] Index size() const { return static_cast<Index>(items_.size()); }
  [[nodiscard]] bool empty() const { return items_.empty(); }

  [[nodiscard]] std::optional<Index> find(std::string_view id) const {
    const auto found = indexes_.find(id);
    return found == indexes_.end() ? std::nullopt : std::optional{found->second};
  }

  void reserve(std::size_t count) {
    items_.reserve(count);
    indexes_.reserve(count);
  }

  /// Adds a declaration. Returns false if the id was taken, and find() then keeps returning the earlier one.
  bool add(T item) {
    const bool fresh = indexes_.emplace(item.id, size()).second;
    items_.push_back(std::move(item));
    return fresh;
  }

 private:
  struct Hash {
    using is_transparent = void;
    std::size_t operator()(std::string_view id) const { return std::hash<std::string_view>{}(id); }
  };

  std::vector<T> items_;
  std::unordered_map<std::string, Index, Hash, std::equal_to<>> indexes_;
};

}  // namespace bombowa::ruleset
