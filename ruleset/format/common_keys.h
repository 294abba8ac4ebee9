#pragma once

#include "format/shape.h"

// Where the model has an enum for a choice of words, variants or keys, both are in the same order.
namespace bombowa::ruleset::format {

inline constexpr Shape kAnything{};
inline constexpr Shape kBoolean{.form = Form::Boolean, .min = 0, .max = 1};
inline constexpr Shape kTrue{.form = Form::Boolean, .min = 1, .max = 1};
inline constexpr Shape kFalse{.form = Form::Boolean, .min = 0, .max = 0};
inline constexpr Shape kTag{.form = Form::Tag};
inline constexpr Shape kNumber = number();
inline constexpr Shape kAnyString = string(0, kUnbounded);
inline constexpr Shape kShortString = string(0, 80);
inline constexpr Shape kEnumValue = string(1, 80);
inline constexpr Shape kId = string(1, 40, TextRule::Id).named("id");
inline constexpr Shape kLabel = safe(80).named("label");
inline constexpr Shape kRounding = word("down|up|nearest");
inline constexpr Shape kOpaqueObject{.form = Form::Object, .open = true};

inline constexpr std::array kShortScalars{kShortString, kNumber, kBoolean};
inline constexpr Shape kShortScalar = either(kShortScalars);

inline constexpr Shape kStep = pair(kNumber, kNumber);
inline constexpr Shape kStepTable = list(kStep, 1, 100).named("stepTable");

inline constexpr Key kIdKey = required("id", kId, "The name by which the rest of the file refers to this.");
inline constexpr std::array kNamed{kIdKey, required("label", kLabel, "The name that people see.")};
inline constexpr Key kSectionKey = optional("section", kId, "The section that it is shown under.");
inline constexpr Key kValueLabelsKey =
    optional("valueLabels", map(kAnyString, kLabel), "What to show in place of each value.");

inline constexpr std::array kWhereKeys{
    required("column", kId, "The column to look at."),
    required("equals", kShortScalar, "What the cell must hold."),
};
inline constexpr std::array kListSumKeys{
    required("list", kId, "The list whose rows are read."),
    oneOf("column", kId, "The number column to add up."),
    oneOf("count", kTrue, "Count the rows instead of adding a column.").since(205),
    optional("onlyWhen", kId, "A boolean column; only ticked rows take part."),
    optional("where", object(kWhereKeys), "Only rows with a given cell take part.").since(205),
};
inline constexpr std::array kItemStatKeys{
    required("from", word("worn|carried|all"), "Which of the held items take part."),
    required("pick", word("sum|max|min|count"), "How they become one number."),
    optional("stat", kId, "The stat to read; only a count can do without."),
    optional("slot", kId, "Only items that take this slot."),
    optional("category", kId, "Only items of this category."),
    optional("tag", kId, "Only items with this tag."),
    optional("default", kNumber, "The result when no item takes part; otherwise 0.").otherwise("0"),
};
inline constexpr std::array kRefKeys{
    oneOf("const", kNumber, "A fixed number."),
    oneOf("field", kId, "The value of a number field."),
    oneOf("derived", kId, "A derived value."),
    oneOf("abilityScore", kId, "An ability's score."),
    oneOf("abilityMod", kId, "An ability's modifier."),
    oneOf("abilityModFromField", kId, "The modifier of whichever ability an enum field names."),
    oneOf("skillMod", kId, "A skill's final number."),
    oneOf("saveMod", kId, "A save's final number."),
    oneOf("listSum", object(kListSumKeys), "A total or a count over a list's rows.").since(39),
    oneOf("livePool", kId, "The points that a pool has now.").since(39),
    oneOf("liveTrack", kId, "Where a track stands now.").since(39),
    oneOf("itemStat", object(kItemStatKeys), "A number taken from the items held.").since(52),
    optional("read", word("value|filled|remaining|penalty"), "Which of the track's numbers to take.")
        .otherwise(R"("value")"),
};
inline constexpr Shape kRef = object(kRefKeys).named("valueReference");

inline constexpr std::array kComparisonKeys{
    oneOf("equals", kShortScalar, "Hide while it has this value."),
    oneOf("notEquals", kShortScalar, "Hide unless it has this value.").since(39),
    oneOf("in", list(kShortScalar, 1, 24), "Hide while it has any of these values.").since(39),
};
inline constexpr auto kHideWhenKeys = std::array{required("field", kId, "The field that decides.")} + kComparisonKeys;
inline constexpr Shape kHideWhen = object(kHideWhenKeys).named("hideWhen");
inline constexpr Key kHideWhenKey = optional("hideWhen", kHideWhen, "Hides it, depending on a field.");

}  // namespace bombowa::ruleset::format
