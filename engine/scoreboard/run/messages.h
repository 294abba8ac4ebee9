#pragma once

#include "messages/phrase.h"

namespace bombowa::scoreboard::problem {

inline constexpr Message<1> kUnknownObjective{"unknown-objective", R"(There is no objective "{0}".)",
                                              R"(Nie ma licznika "{0}".)"};
inline constexpr Message<1> kUnknownTeam{"unknown-team", R"(There is no team "{0}".)", R"(Nie ma zespołu "{0}".)"};
inline constexpr Message<0> kNobodyTracked{"nobody-tracked", "* matches nobody, because nobody has a score.",
                                           "* nie pasuje do nikogo, bo nikt nie ma wyniku."};
inline constexpr Message<1> kNoMatch{"no-match", "No entity matches {0}.", "Żadna istota nie pasuje do {0}."};
inline constexpr Message<2> kSeveralMatched{
    "several-matched", "A score in text needs one holder, but {0} matches {1}.",
    "Wynik w tekście wymaga jednego posiadacza, a liczba pasujących do {0} to {1}."};
inline constexpr Message<0> kWildcardNotAllowed{"wildcard-not-allowed", "* cannot be used here. Name one score holder.",
                                                "Nie można tu użyć *. Wskaż jednego posiadacza wyniku."};
inline constexpr Message<2> kReadOnly{"read-only", "The objective {0} is read-only: only the game writes {1}.",
                                      "Licznik {0} jest tylko do odczytu: {1} zapisuje wyłącznie gra."};
inline constexpr Message<0> kNothingToRun{"nothing-to-run", "Nothing got past this clause, so nothing ran.",
                                          "Nic nie przeszło przez tę klauzulę, więc niczego nie wykonano."};
inline constexpr Message<0> kNoExecutor{"no-executor", "No entity is running this command, so it has to name somebody.",
                                        "Tego polecenia nie wykonuje żadna istota, więc trzeba w nim kogoś wskazać."};
inline constexpr Message<2> kTooManyHolders{"holder-limit", R"(There is no room for "{0}": the limit is {1} holders.)",
                                            R"(Brak miejsca dla "{0}". Limit posiadaczy: {1}.)"};
inline constexpr Message<1> kTooManyScores{"score-limit",
                                           "The limit of {0} scores is reached. Reset some before writing any.",
                                           "Osiągnięto limit wyników ({0}). Skasuj część, zanim zapiszesz nowe."};
inline constexpr Message<1> kTooMuchText{
    "text-limit", "Names, tags and titles together would pass {0} bytes. Remove some first.",
    "Nazwy, tagi i tytuły przekroczyłyby razem limit bajtów: {0}. Najpierw część usuń."};
inline constexpr Message<1> kCommandLimit{"command-limit",
                                          "Stopped at the command limit of {0}. What was changed so far stays.",
                                          "Przerwano na limicie poleceń ({0}). Dotychczasowe zmiany zostają."};
inline constexpr Message<1> kWorkLimit{
    "work-limit", "Stopped at the limit of {0} steps of work on entities, holders and text. Earlier changes are kept.",
    "Przerwano na limicie kroków pracy na istotach, posiadaczach i tekście ({0}). Dotychczasowe zmiany zostają."};
inline constexpr Message<1> kNestingLimit{
    "fork-limit", "Stopped at the limit of {0} forked commands or nested calls. What was changed so far stays.",
    "Przerwano na limicie rozgałęzień i zagnieżdżonych wywołań ({0}). Dotychczasowe zmiany zostają."};

}  // namespace bombowa::scoreboard::problem

namespace bombowa::scoreboard::note {

inline constexpr Message<1> kLinesLeftOut{"Lines of output left out: {0}.", "Pominięte linie: {0}."};
inline constexpr Message<2> kAtColumn{"Column {0}: {1}", "Kolumna {0}: {1}"};

}  // namespace bombowa::scoreboard::note
