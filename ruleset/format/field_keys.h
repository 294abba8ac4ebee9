#pragma once

#include "format/common_keys.h"
#include "model/fields.h"

namespace bombowa::ruleset::format {

inline constexpr Key kTypeKey =
    required("type", kTag, {"What sort of value it holds.", "Jakiego rodzaju wartość przechowuje."});
inline constexpr Wording kDefaultHelp{"Its value until someone sets one.", "Jego wartość, dopóki nikt jej nie ustawi."};
inline constexpr Shape kSuggestion = trimmed(80);

inline constexpr std::array kNumberKeys{
    required("min", kNumber, {"The lowest value that can be entered.", "Najniższa wartość, jaką można wpisać."}),
    required("max", kNumber, {"The highest value that can be entered.", "Najwyższa wartość, jaką można wpisać."}),
    optional("default", kNumber, kDefaultHelp),
    optional("integer", kBoolean, {"Set to false to allow fractions.", "Ustaw false, aby dopuścić ułamki."})
        .otherwise("true"),
};
inline constexpr Key kMaxLengthKey =
    required("maxLength", integer(1, 500), {"The most characters that it holds.", "Największa liczba znaków."});
inline constexpr std::array kTextOptions{
    optional("default", string(0, 500), kDefaultHelp),
    optional("suggestions", list(kSuggestion, 1, 40),
             {"Words offered to whoever fills it in.", "Słowa podpowiadane osobie, która je wypełnia."})
        .since(796),
    optional("pick", kRef, {"How many of the suggestions to choose.", "Ile podpowiedzi należy wybrać."}).since(797),
};
inline constexpr auto kTextKeys = std::array{kMaxLengthKey} + kTextOptions;
inline constexpr std::array kLongTextKeys{
    required("maxLength", integer(1, 4000), kMaxLengthKey.help),
    optional("default", string(0, 4000), kDefaultHelp),
};
inline constexpr std::array kBooleanKeys{optional("default", kBoolean, kDefaultHelp)};
inline constexpr std::array kEnumKeys{
    required("values", list(kEnumValue, 1, 40), {"The values to choose from.", "Wartości do wyboru."}),
    kValueLabelsKey,
    optional("default", kShortString, kDefaultHelp),
};
inline constexpr std::array kDiceTextKeys{
    optional("default", string(0, 40), kDefaultHelp),
    optional("example", string(0, 40),
             {"Dice shown as a hint, such as 1d6.", "Kości pokazywane jako przykład, np. 1d6."}),
};

template <const auto& Common, const auto& Own>
inline constexpr auto kJoined = Common + Own;

template <const auto& Common, const auto& NumberKeys = kNumberKeys, const auto& TextKeys = kTextKeys>
inline constexpr std::array kTypes{
    variant("number", kJoined<Common, NumberKeys>),      variant("text", kJoined<Common, TextKeys>),
    variant("longtext", kJoined<Common, kLongTextKeys>), variant("boolean", kJoined<Common, kBooleanKeys>),
    variant("enum", kJoined<Common, kEnumKeys>),         variant("dice", kJoined<Common, kDiceTextKeys>),
};

inline constexpr auto kFieldKeys = kNamed + std::array{kTypeKey, kSectionKey, kHideWhenKey};
inline constexpr Shape kField = tagged("type", kFieldKeys, kTypes<kFieldKeys>).readAs<FieldType>().named("field");

}  // namespace bombowa::ruleset::format
