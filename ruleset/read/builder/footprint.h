#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "model/builder.h"
#include "model/sheet.h"

namespace bombowa::ruleset::builder {

/// A set of a sheet's stored values: those that a reference reads, or that a step can change.
class Footprint {
 public:
  enum class Part : std::uint8_t { Ability, List, Save, Skill, Field };

  void add(Part part, Index index);
  void addEach(Part part, const std::vector<Index>& indexes);
  void addFirst(Part part, Index count);
  /// Adds a target. A bonus counts as its skill or save.
  void add(const Sheet& sheet, const Target& target);
  void add(const Footprint& other) { bits_ |= other.bits_; }

  [[nodiscard]] bool empty() const { return bits_.none(); }
  [[nodiscard]] bool meets(const Footprint& other) const { return (bits_ & other.bits_).any(); }
  /// Returns the id of a value that is in both sets. The sets must overlap.
  [[nodiscard]] std::string_view sharedId(const Sheet& sheet, const Footprint& other) const;
  bool operator==(const Footprint&) const = default;

 private:
  static constexpr Index kRoomForEachPart = 256;

  std::bitset<std::size_t{5} * kRoomForEachPart> bits_;
};

/// Finds the stored values that references read, following derived values.
class Reads {
 public:
  explicit Reads(const Sheet& sheet) : sheet_(&sheet) {}

  [[nodiscard]] Footprint of(const ValueRef& ref);

 private:
  void addTo(Footprint& read, const ValueRef& ref) const;
  void addSkillNeeds(Footprint& read, const Skill& skill) const;

  const Sheet* sheet_;
  std::vector<Footprint> derived_;  ///< Filled when first needed.
};

}  // namespace bombowa::ruleset::builder
