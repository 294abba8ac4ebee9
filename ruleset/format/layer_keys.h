#pragma once

#include "format/dice_keys.h"
#include "format/limits.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kLayerGuidanceKeys{
    optional("guidance", safe(kMostLayerGuidance), "Text added to the guidance on checks."),
    optional("worldGuidance", safe(kMostLayerGuidance), "Text added to the guidance on making the world."),
};
inline constexpr std::array kNarrowingKeys{
    required("id", kId, "The enum field to narrow."),
    required("removeValues", list(kEnumValue, 1, 40), "The values that are no longer on offer."),
    optional("default", kShortString, "Its default under this layer."),
};
/// A step of any kind. Which keys go together depends on the resolution, so a cross-reference rule decides that.
inline constexpr std::array kLayerStepKeys{
    kStepLabelKey,  optional("dc", kTargetShiftKey.shape, "Its difficulty."),
    kDivideKey,     kSuccessesKey.as(Presence::Optional),
    kStepTargetKey,
};
inline constexpr std::array kHideEntryKeys{
    required("filter", kId, "The catalog's filter that decides."),
    oneOf("above", kNumber, "Hide entries with a greater number."),
    oneOf("below", kNumber, "Hide entries with a smaller number."),
    oneOf("equals", kShortString, "Hide entries with this text or tag."),
    oneOf("notIn", list(kShortString, 1, 24), "Hide entries with none of these texts or tags."),
};
inline constexpr std::array kLayerCatalogKeys{
    required("id", kId, "The catalog to thin out."),
    required("hide", object(kHideEntryKeys), "Which of its entries to hide."),
};
inline constexpr std::array kLayerCurrencyKeys{
    someOf("removeUnits", list(kId, 1, 60), "The coins that go out of use."),
    someOf("removeFamilies", list(kId, 1, 6), "The whole currencies that go out of use."),
};
inline constexpr auto kLayerKeys =
    kNamed +
    std::array{
        optional("summary", safe(300), "Tells a player what choosing it does."),
        optional("conflicts", list(kId, 0, 12), "The layers that cannot be chosen with it."),
        optional("gm", object(kLayerGuidanceKeys), "More guidance for the Game Master."),
        optional("fields", list(kObject<kNarrowingKeys>, 0, 24), "Enum fields that lose values."),
        optional("difficultyLadder", list(kObject<kLayerStepKeys>, 1, 12), "Takes the place of the usual ladder."),
        optional("catalogs", list(kObject<kLayerCatalogKeys>, 0, 24), "Catalog entries to hide."),
        optional("currencies", object(kLayerCurrencyKeys), "Money to take away.").since(64).notSimulated(),
        optional("items", kOpaqueObject, "Changes to markets and loot.").since(813).unchecked(),
    };

}  // namespace bombowa::ruleset::format
