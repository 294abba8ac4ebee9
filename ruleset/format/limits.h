#pragma once

#include <cstddef>
#include <cstdint>

// Limits on a file as a whole, including comments and unchecked blocks.
namespace bombowa::ruleset::format {

inline constexpr std::size_t kMostBytes = 524288;
inline constexpr std::uint32_t kDeepestNesting = 64;
inline constexpr std::uint32_t kMostChildren = 2000;

/// A larger file needs Capability API 1.`kLargeFileMinor`.
inline constexpr std::size_t kLargeFileBytes = 262144;
inline constexpr int kLargeFileMinor = 340;

/// The most characters in a layer's two guidance texts together.
inline constexpr int kMostLayerGuidance = 4000;

}  // namespace bombowa::ruleset::format
