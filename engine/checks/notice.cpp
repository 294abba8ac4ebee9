#include "checks/notice.h"

#include <algorithm>
#include <array>

#include "model/check_name.h"
#include "tags/misspelling.h"
#include "text/strings.h"
#include "text/wording.h"

namespace bombowa::engine {
namespace {

using Notice = CheckNotice::Kind;

struct Wording {
  Notice kind;
  std::string_view code, english;
};

constexpr std::array kWordings{
    Wording{Notice::NoSkill, "no-skill", R"(Not rolled: the tag has no skill="…".)"},
    Wording{Notice::SkillTooLong, "skill-too-long", "Not rolled: the skill's name is longer than {0} characters."},
    Wording{Notice::CurlyQuotes, "curly-quotes", R"(Not rolled: the tag has curly quotes. Write straight ones (").)"},
    Wording{Notice::NoDifficulty, "no-difficulty",
            "Not rolled: give a whole number as dc, or as difficulty one of: {0}."},
    Wording{Notice::UnknownDifficulty, "unknown-difficulty",
            R"(Not rolled: "{0}" does not name exactly one step of the ladder. Give a dc, or one of: {1}.)"},
    Wording{Notice::OutOfRange, "out-of-range", "Not rolled: the difficulty is {0}, and must be from {1} to {2}."},
    Wording{Notice::BothModes, "both-modes", "Not rolled: the tag asks for both advantage and disadvantage."},
    Wording{Notice::ForeignResolution, "foreign-resolution",
            R"(Not rolled: the tag has resolution="{0}", and this ruleset's is "sum".)"},
    Wording{Notice::ForeignDice, "foreign-dice", "Not rolled: the tag asks for {0}, and this ruleset throws {1}."},
    Wording{Notice::UnknownRoller, "unknown-roller",
            R"(Not rolled: "{0}" is not the whole name of exactly one character. At the table: {1}.)"},
    Wording{Notice::Untrained, "untrained", "Not rolled: {0} cannot be tried without training."},
    Wording{Notice::NotSimulated, "not-simulated", "Not rolled: {0}= is not simulated here."},
    Wording{Notice::Unnamed, "unnamed", R"("{0}" is no skill, save or ability, so it counts as 0.)"},
    Wording{Notice::UnnamedNear, "unnamed",
            R"("{0}" is no skill, save or ability, so it counts as 0. Did you mean "{1}"?)"},
    Wording{Notice::ToolCheck, "tool-check", R"("{0}" reads as a tool, so it rolls the best ability, {1}.)"},
    Wording{Notice::Outsider, "outsider", R"("{0}" is not at the table, and rolls without a sheet.)"},
    Wording{Notice::IgnoredAttribute, "ignored-attribute",
            R"({0}="{1}" is ignored: this check does not offer it, or not with that value.)"},
    Wording{Notice::NothingBought, "nothing-bought",
            R"(spend="{0}" bought nothing. It needs a pool that checks may spend, a multiple of the price, )"
            "and one roller who has the points."},
};

const Wording& wordingOf(const CheckNotice& notice) {
  return *std::ranges::find(kWordings, notice.kind, &Wording::kind);
}

static_assert(kWordings.size() == static_cast<std::size_t>(Notice::NothingBought) + 1);

}  // namespace

Phrase whyUnmatched(std::string_view written, std::span<const std::string> names) {
  if (opensWithCurlyQuote(written))
    return Phrase::of(R"(Typographic quotes do not quote a value in a tag. Use " or '.)");
  const auto isWritten = [&](const std::string& name) { return text::sameName(name, written); };
  if (ruleset::checkName(written).empty() && std::ranges::any_of(names, isWritten)) {
    return Phrase::of(
        "In a check, Marinara reads only the letters a to z and digits of a name, and this one has none.");
  }
  return lookAlikeRemark(written, names);
}

std::string_view codeOf(const CheckNotice& notice) { return wordingOf(notice).code; }

std::string messageOf(const CheckNotice& notice, const text::Translation& translated) {
  const std::string message = text::fill(translated(wordingOf(notice).english), notice.arguments);
  return Phrase::joined({message, notice.remark}, " ").in(translated);
}

}  // namespace bombowa::engine
