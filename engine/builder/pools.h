#pragma once

#include <span>
#include <string>
#include <vector>

#include "builder/sheet_writer.h"

// Works out what has been paid from each pool, and whether its purchases are still valid.
namespace bombowa::engine::builder {

/// Writes the purchases to the sheet. Call it last: it needs the outcome's picks and its sheet before purchases.
void writePurchases(Outcome& outcome, SheetWriter& writer);

struct Payment {
  double price = 0;
  std::vector<double> replaces;  ///< The prices of the things that this payment replaces.
  std::span<const std::string> tags;
};
[[nodiscard]] Objection objectionToPaying(const Outcome& outcome, Index pool, const Payment& payment);

/// Returns the answers with the pool's purchases made again at current prices, as far as they can be made.
[[nodiscard]] Answers repriced(const Outcome& outcome, Index pool);

}  // namespace bombowa::engine::builder
