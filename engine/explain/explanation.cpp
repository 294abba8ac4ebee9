#include "explain/explanation.h"

#include <algorithm>
#include <array>

#include "text/wording.h"

namespace bombowa::engine {
namespace {

struct TermRow {
  Term term;
  std::string_view english;
};

constexpr auto kTerms = std::to_array<TermRow>({
    {Term::Named, "{0}"},
    {Term::Constant, "A constant"},
    {Term::Score, "{0} score"},
    {Term::Modifier, "{0} modifier"},
    {Term::Training, "Training: {0}"},
    {Term::Proficiency, "Proficiency bonus"},
    {Term::FreeBonus, "Free bonus"},
    {Term::Untrained, "For being untrained"},
    {Term::Cap, "Its cap"},
    {Term::Maximum, "Its maximum"},
    {Term::Start, "Its start"},
    {Term::Filled, "{0}, filled"},
    {Term::Remaining, "{0}, remaining"},
    {Term::Penalty, "{0} penalty"},
    {Term::Row, "Row {0}"},
    {Term::Items, "From the bag"},
});

struct WorkingRow {
  Working working;
  std::string_view code;
  std::string_view english;
};

constexpr auto kWorkings = std::to_array<WorkingRow>({
    {Working::Constant, "constant", "Written in the ruleset."},
    {Working::Chosen, "chosen", "Entered on the sheet."},
    {Working::Default, "default", "The ruleset's default."},
    {Working::Same, "same", "The value below."},
    {Working::Sum, "sum", "The sum of its parts."},
    {Working::Min, "min", "The smallest of these."},
    {Working::Max, "max", "The largest of these."},
    {Working::Multiply, "multiply", "These multiplied together."},
    {Working::ScaleDown, "scale", "Times {0}, rounded down."},
    {Working::ScaleUp, "scale", "Times {0}, rounded up."},
    {Working::ScaleNearest, "scale", "Times {0}, rounded to the nearest."},
    {Working::Bounded, "bounded", "The value below, kept within its limits."},
    {Working::RoundedDown, "rounded-down", "The value below, rounded down."},
    {Working::Step, "step", "From a table: the step that starts at {0}."},
    {Working::BelowFirstStep, "step", "From a table: below its first step, {0}, whose value applies."},
    {Working::Entry, "entry", R"(From a table: the entry for "{0}".)"},
    {Working::NoEntry, "no-entry", "The table's default, since no entry matches."},
    {Working::HalfMinusTen, "half-minus-ten", "The score less 10, halved and rounded down."},
    {Working::WholeSum, "whole-sum", "The sum of its parts, rounded down and kept between {0} and {1}."},
    {Working::BoundedSum, "bounded-sum", "The sum of its parts, kept between {0} and {1}."},
    {Working::CappedSum, "capped-sum", "The other parts add up to {0}, and the cap limits that."},
    {Working::FlatTraining, "flat-training", "What this tier gives."},
    {Working::TrainingDown, "training", "The proficiency bonus times {0}, rounded down, plus {1}."},
    {Working::TrainingUp, "training", "The proficiency bonus times {0}, rounded up, plus {1}."},
    {Working::TrainingNearest, "training", "The proficiency bonus times {0}, rounded to the nearest, plus {1}."},
    {Working::NamedAbility, "named-ability", "That of the ability chosen in the field."},
    {Working::NoAbility, "no-ability", "No ability is chosen in that field."},
    {Working::RowSum, "row-sum", R"(The total of "{0}" in the rows that count: {1} of {2}.)"},
    {Working::NoRating, "no-rating", "The cell is empty, and a check does not use the column's default."},
    {Working::RowCount, "row-count", "The rows that count: {0} of {1}."},
    {Working::MemberSum, "member-sum", R"(The total of everyone's "{0}", kept between {1} and {2}.)"},
    {Working::MemberCount, "member-count", "The number of characters, kept between {0} and {1}."},
    {Working::Scaled, "scaled", "Its catalog entry makes it follow the value below."},
    {Working::Hidden, "hidden", "This sheet does not have it, so it reads as 0."},
    {Working::InPlay, "in-play", "As play has left it."},
    {Working::PoolLeft, "pool", "What is left of it. It starts at {0}."},
    {Working::Marks, "marks", "The number of boxes marked."},
    {Working::AboveMin, "above-min", "How far it is above its minimum, {0}."},
    {Working::BelowMax, "below-max", "How far it is below its maximum."},
    {Working::LevelPenalty, "level-penalty", "That of the furthest level marked: {0}."},
    {Working::Unmarked, "unmarked", "No level is marked."},
    {Working::Levels, "levels", "The number of its levels."},
    {Working::NoItems, "no-items", "The default, since no item counts."},
    {Working::Worn, "worn", "Worn, {0} of them."},
    {Working::Carried, "carried", "Carried, {0} of them."},
});

const WorkingRow& workingOf(const Explanation& explanation) {
  return *std::ranges::find(kWorkings, explanation.working, &WorkingRow::working);
}

}  // namespace

std::string labelOf(const Explanation& explanation, const text::Translation& translated) {
  const std::string_view english = std::ranges::find(kTerms, explanation.term, &TermRow::term)->english;
  return text::fill(translated(english), std::array{explanation.name});
}

std::string_view codeOf(const Explanation& explanation) { return workingOf(explanation).code; }

std::string messageOf(const Explanation& explanation, const text::Translation& translated) {
  return text::fill(translated(workingOf(explanation).english), explanation.arguments);
}

}  // namespace bombowa::engine
