#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "bridge/reply.h"
#include "table/table.h"

// JavaScript holds a table as the embind class "Table", through a std::shared_ptr<engine::Table>.
namespace bombowa::bridge {

[[nodiscard]] std::string refusalOf(const engine::Failure& failure);
[[nodiscard]] std::string replyOf(const engine::Result<void>& result);

/// `writeValue(json::Writer&, const Content&)` writes one value.
template <class Content, class WriteValue>
[[nodiscard]] std::string replyOf(const engine::Result<Content>& result, const WriteValue& writeValue) {
  return result ? answer([&](json::Writer& out) { writeValue(out, *result); }) : refusalOf(result.error());
}

/// `whoJson` is a name or a place.
[[nodiscard]] engine::Result<std::size_t> placeOf(const engine::Table& table, std::string_view whoJson);
/// The same, or `"$party"`.
[[nodiscard]] engine::Result<const engine::Character*> sheetHolderOf(const engine::Table& table,
                                                                     std::string_view whoJson);
[[nodiscard]] engine::Result<ruleset::ValueRef> referenceOn(const engine::Table& table, const engine::Sheet& sheet,
                                                            std::string_view refJson);
/// A caller's number as a position. One that is none gives a position where nothing is.
[[nodiscard]] std::size_t positionOf(double number);

/// AppliedReply in api/table-types.ts.
void writeApplied(json::Writer& out, const engine::AppliedReply& applied);

[[nodiscard]] engine::NewCharacter readCharacter(engine::JsonReader& reader, json::Value value);

}  // namespace bombowa::bridge
