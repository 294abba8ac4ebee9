#pragma once

#include "format/builder_step_keys.h"

namespace bombowa::ruleset::format {

inline constexpr Shape kPoints = number(0, 100000);
inline constexpr std::array kCreditCapKeys{
    required("filter", kId, "A tag of offers that earn credit."),
    required("maxCredit", kPoints, "The most that those offers may earn together."),
};
inline constexpr auto kBuilderPoolKeys =
    kShortlyNamed +
    std::array{
        required("budget", kRef, "The points to spend."),
        optional("creditLimit", kPoints, "The most that can be earned back.").otherwise("0"),
        optional("caps", list(kObject<kCreditCapKeys>, 0, 12), "Lower limits for some sorts of credit."),
    };

inline constexpr std::array kRatedSkillKeys{
    oneOf("skill", kId, "The skill that gets ratings."),
    oneOf("save", kId, "The save that gets ratings."),
};
inline constexpr std::array kTierMapKeys{
    required("target", object(kRatedSkillKeys), "Whose tiers these are."),
    required("tiers", list(kId, 1, 12), "The tier of each rating, from 0 up."),
};

inline constexpr std::array kRowFilterKeys{
    required("column", kId, "The column to look at."),
    someOf("equals", kStoredScalar, "What the cell must hold."),
    someOf("below", kNumber, "The cell must be less than this."),
    someOf("above", kNumber, "The cell must be more than this."),
};
inline constexpr std::array kCountedRowsKeys{
    required("list", kId, "The list whose rows are read."),
    optional("filter", object(kRowFilterKeys), "Only rows with a given cell take part."),
    optional("sum", kId, "A number column to add up; otherwise the rows are counted."),
};
inline constexpr std::array kDistinctCellKeys{
    required("list", kId, "The list whose rows are read."),
    required("column", kId, "The column to look at."),
};
inline constexpr std::array kConstraintKeys{
    kIdKey,
    required("label", safe(160), "What the player is told while the rule is broken."),
    required("step", kId, "The step at which it is shown."),
    optional("when", kRef, "It applies while this is above 0."),
    oneOf("value", kRef, "A number that must lie between min and max."),
    oneOf("rows", object(kCountedRowsKeys), "A count or a total of rows that must lie between min and max."),
    oneOf("distinct", object(kDistinctCellKeys), "A column in which no two rows may be alike."),
    oneOf("approved", kId, "A boolean field that must be ticked."),
    optional("min", kFixedOrRead, "The least that is allowed."),
    optional("max", kFixedOrRead, "The most that is allowed."),
};

inline constexpr auto kProfileKeys =
    kShortlyNamed +
    std::array{
        required("when", kRef, "The first profile for which this is above 0 is the active one."),
        optional("steps", list(kId, 1, 32), "Steps that are shown only under a profile that lists them."),
        optional("budgets", map(kAnyString, kRef), "Replaces the budgets of these pools."),
    };

inline constexpr std::array kBuilderStepGrowth{Growth{.count = 16, .minor = 112}, Growth{.count = 24, .minor = 768}};
inline constexpr std::array kBuilderKeys{
    required("steps", list(kBuilderStep, 1, 32).growing(kBuilderStepGrowth), "What the player goes through, in order."),
    optional("tier", kId, "The tier that grants train to, unless they name one."),
    optional("pools", list(kObject<kBuilderPoolKeys>, 1, 12), "Points that steps spend.").since(153),
    optional("ratingTiers", list(kObject<kTierMapKeys>, 1, 140), "Lets skills and saves be bought as dots.").since(152),
    optional("constraints", list(kObject<kConstraintKeys>, 1, 40), "Rules that a finished sheet should keep.")
        .since(155),
    optional("profiles", list(kObject<kProfileKeys>, 1, 16), "Sorts of character with their own steps and budgets.")
        .since(160),
};
inline constexpr Key kBuilderKey =
    optional("builder", object(kBuilderKeys).named("builder"), "Steps that guide filling in the sheet.");

}  // namespace bombowa::ruleset::format
