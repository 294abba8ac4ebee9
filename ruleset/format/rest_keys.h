#pragma once

#include "format/live_keys.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kBoundsKeys{
    required("value", kRef, "The number that is tested."),
    someOf("atLeast", kNumber, "The lowest that passes."),
    someOf("atMost", kNumber, "The highest that passes."),
};
inline constexpr Key kWhenKey = optional("when", object(kBoundsKeys), "Applies only while a number is within bounds.");

inline constexpr std::array kByConstKeys{
    required("const", integer(), "A fixed amount; on a wound track, negative heals.")};
inline constexpr std::array kByFractionKeys{
    required("fractionOfMax", number(0, 1).aboveMin(), "A share of the maximum."),
    optional("round", kRounding, "How the share is rounded; otherwise down.").otherwise(R"("down")"),
    optional("min", integer(0), "The least that it gives."),
};
inline constexpr std::array kByOptions{object(kByConstKeys), object(kByFractionKeys)};
inline constexpr std::array kToOptions{integer(), kEnumValue};
inline constexpr std::array kRestStepKeys{
    oneOf("pool", kId, "The pool to restore."),
    oneOf("poolGroup", kId, "The group whose pools to restore."),
    oneOf("listPools", kId, "The list whose row pools to restore."),
    oneOf("track", kId, "The track to move or heal."),
    oneOf("state", kId, "The state to set.").since(42),
    optional("to", either(kToOptions), "The new value: a number, max or min; for a state, a value or default.")
        .as(Presence::AnotherOneOf),
    optional("by", either(kByOptions), "The amount to add.").as(Presence::AnotherOneOf),
    optional("recharge", list(kEnumValue, 1, 12), "Only rows with one of these recharge values."),
    optional("row", trimmed(80), "Only the row with this name.").since(434),
    optional("kind", kId, "Only wounds of this kind.").since(40),
    optional("shared", kTrue, "The group divides one amount among its pools.").since(77),
    kWhenKey.since(434),
};

inline constexpr std::array kClearConditionOptions{word("all"), list(kId, 0, 640).growing(kConditionGrowth)};
inline constexpr std::array kClearKeys{
    optional("text", list(kId, 0, 12), "The notes to empty."),
    optional("conditions", either(kClearConditionOptions), "The conditions to end, or all."),
    optional("temp", kBoolean, "Takes away temporary points.").since(804).notSimulated(),
};

inline constexpr std::array kHealingDieKeys{
    required("die", kRef, "The sides of the die."),
    optional("add", kRef, "An amount added to each die."),
};
inline constexpr auto kRestDiceKeys =
    kHealingDieKeys + std::array{
                          required("pool", kId, "The pool that pays a point for each die."),
                          required("heals", kId, "The pool that the dice restore."),
                          optional("extra", object(kHealingDieKeys), "A free die on top of those paid for."),
                          optional("times", kRef, "Multiplies what each die heals.").since(688),
                      };
inline constexpr std::array kRestDiceOptions{object(kRestDiceKeys), list(kObject<kRestDiceKeys>, 1, 12).since(337)};
inline constexpr std::array kPutKeys{required("condition", kId, "The condition to switch on."), kWhenKey};

inline constexpr auto kRestKeys =
    kNamed +
    std::array{
        optional("restore", list(kObject<kRestStepKeys>, 0, 40), "What it restores, in order."),
        optional("clear", object(kClearKeys), "What it ends."),
        optional("dice", either(kRestDiceOptions), "Dice that can be spent to heal.").since(335).notSimulated(),
        optional("puts", list(kObject<kPutKeys>, 1, 8), "Conditions that it leaves behind.").since(426),
        optional("every", integer(1, 8760), "The hours that must pass between two.").since(810).notSimulated(),
    };

}  // namespace bombowa::ruleset::format
