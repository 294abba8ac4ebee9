#pragma once

#include "builder/drafts.h"
#include "json/writer.h"

// The builder, ready to draw. The types are in api/builder-types.ts.
namespace bombowa::bridge {

void writeBuilderView(json::Writer& out, const ruleset::Ruleset& rules, const engine::builder::Work& work);
/// The members that depend on the step's kind.
void writeStepBody(json::Writer& out, const engine::builder::Outcome& outcome, ruleset::Index step);
/// null when there is none.
void writeRemark(json::Writer& out, const engine::builder::Objection& remark);

}  // namespace bombowa::bridge
