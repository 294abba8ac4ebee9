#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::fault {

inline constexpr Message<2> kJsonSlip{"not-json", "This is not valid JSON, at line {0}, column {1}.",
                                      "To nie jest poprawny JSON (linia {0}, kolumna {1})."};

}  // namespace bombowa::engine::fault

namespace bombowa::engine::misfit {

inline constexpr Message<1> kUnknownId{"unknown-id", "The ruleset does not declare {0}, so it has no effect.",
                                       "Zasady nie deklarują {0}, więc ten wpis nic nie zmienia."};
inline constexpr Message<1> kUnknownTier{"unknown-tier", "{0} is not a proficiency tier, so it counts as untrained.",
                                         "{0} nie jest stopniem wyszkolenia, więc liczy się jak jego brak."};
inline constexpr Message<1> kUnknownValue{"unknown-value", "{0} is not one of the values on offer.",
                                          "{0} nie należy do dostępnych wartości."};
inline constexpr Message<1> kNotANumber{"not-a-number", "{0} is not a number, so formulas do not read it.",
                                        "{0} nie jest liczbą, więc wzory pomijają tę wartość."};
inline constexpr Message<1> kNotText{"not-text", "{0} should be text, in quotes.",
                                     "Zamiast {0} powinien być tekst w cudzysłowie."};
inline constexpr Message<1> kNotTrueOrFalse{"not-true-or-false", "{0} should be true or false.",
                                            "Zamiast {0} powinno być true albo false."};

}  // namespace bombowa::engine::misfit

namespace bombowa::engine::digest {

inline constexpr Message<2> kTemporary{"{0} +{1} temp", "{0} +{1} tymcz."};

}  // namespace bombowa::engine::digest
