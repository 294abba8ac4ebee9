#pragma once

#include <span>
#include <string>
#include <vector>

#include "builder/sheet_writer.h"

// What has been paid from each pool, and whether its purchases hold.
namespace bombowa::engine::builder {

/// Comes last. Needs the outcome's picks, and its sheet before purchases.
void writePurchases(Outcome& outcome, SheetWriter& writer);

struct Payment {
  double price = 0;
  std::vector<double> replaces;  ///< The prices of what it takes the place of.
  std::span<const std::string> tags;
};
[[nodiscard]] Objection objectionToPaying(const Outcome& outcome, Index pool, const Payment& payment);

/// The same purchases of that pool at today's prices, as far as they can be made.
[[nodiscard]] Answers repriced(const Outcome& outcome, Index pool);

}  // namespace bombowa::engine::builder
