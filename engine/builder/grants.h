#pragma once

#include "builder/canvas.h"

// What counting picks write, besides scores, training and dots.
namespace bombowa::engine::builder {

/// `sets`, and then each step's `field`.
void writeFields(const Outcome& outcome, Canvas& canvas);
/// The picks' own rows, and those of the entries that come with them.
void writeRows(const Outcome& outcome, Canvas& canvas);

}  // namespace bombowa::engine::builder
