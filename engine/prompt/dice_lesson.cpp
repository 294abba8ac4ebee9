#include "prompt/dice_lesson.h"

#include "checks/request.h"
#include "prompt/items.h"

namespace bombowa::engine {
namespace {

using ruleset::DicePool;
using ruleset::Range;
using std::to_string;

std::string rangeText(Range range) { return text::concat({to_string(range.min), " to ", to_string(range.max)}); }

/// Writes a label with its meaning, if it has one, in parentheses.
std::string withText(std::string_view label, std::string_view meaning) {
  return meaning.empty() ? std::string(label) : text::concat({label, " (", meaning, ")"});
}

class Lesson {
 public:
  explicit Lesson(const ruleset::Sheet& sheet) : sheet_(&sheet) {}

  Items sentences{" "};

  void operator()(const ruleset::DiceSum& dice) {
    if (dice.count == 0) {
      sentences.add("No dice are thrown: the sheet's number alone must reach dc.");
    } else {
      sentences.add({"The roll is ", diceText(dice.count, dice.sides), " plus the sheet's number, and must reach dc."});
    }
    if (!dice.faces.empty()) {
      sentences.add(
          itemsOf(dice.faces, [](int worth) { return to_string(worth); }).between("A die's faces are worth ", "."));
    }
    if (dice.openEnded) sentences.add("It is open-ended: the engine throws on after an extreme die.");
    if (dice.advantage) sentences.add(R"(Add mode="advantage" or mode="disadvantage" when the situation earns it.)");
    sentences.add(itemsOf(dice.unmodified, [](int face) {
                    return to_string(face);
                  }).between("A die that shows ", " is noted as unmodified, for you to make something of."));
    addSumOptions(dice);
  }

  void operator()(const DicePool& dice) {
    sentences.add({"The sheet's number is a pool of d", to_string(dice.sides), ", and dc is the successes needed."});
    if (dice.targetFrom) {
      sentences.add("The sheet gives the number that each die is measured against.");
    } else if (dice.targetIsMovable()) {
      sentences.add({"A die succeeds from ", to_string(dice.target), R"(; threshold="N" moves that, within )",
                     rangeText(dice.targetRange), "."});
    } else {
      sentences.add({"A die succeeds from ", to_string(dice.target), "."});
    }
    if (dice.abilityPlusAbility) sentences.add("On a bare ability, with= adds a second ability to the pool.");
    addSituationalDice(dice.situationalDice);
    addFaceRule(dice.explode, "explode", "brings another", dice.sides);
    addFaceRule(dice.doubles, "double", "counts twice", dice.sides);
    sentences.add(itemsOf(dice.rerolls, rethrowItem).between(R"(reroll="id" throws low dice again: )", "."));
    for (const DicePool::Stance& stance : dice.stances) {
      sentences.add({stance.label, " (", labelsOf(sheet_->skills, stance.skills).text(), ") counts the dice ",
                     stance.countsBelow ? "below" : "above", " the number."});
    }
    if (dice.exact)
      sentences.add({"A die exactly on the number is ", withText(dice.exact->label, dice.exact->text), "."});
    if (dice.botch && dice.botch->halfOrMore) {
      sentences.add(R"(complication="true" in a result means that it stands, but something goes wrong.)");
    }
    addPoolOptions(dice);
  }

  void operator()(const ruleset::DiceHighest& dice) {
    sentences.add({"The sheet's number is a pool of d", to_string(dice.sides), ", and its highest ",
                   dice.keep == 1 ? "die" : to_string(dice.keep) + " dice together", " must reach dc."});
    addSituationalDice(dice.situationalDice);
    if (const auto& dark = dice.dark) {
      sentences.add({R"(dark="N" adds up to )", to_string(dark->max), " dice of ", withText(dark->label, dark->text),
                     dark->onlyLightDecides ? ", which do not count towards the result" : "",
                     "; the result tells when one of them is highest."});
    }
  }

  void operator()(const ruleset::RollAgainst& dice) {
    sentences.add({"The roll is ", diceText(dice.count, dice.sides), ", and must be at ",
                   dice.atLeast ? "least" : "most", " the sheet's number with dc added."});
    if (dice.tensMax) {
      sentences.add(
          {R"(bonus="N" gives bonus tens dice, or penalty dice when negative, up to )", to_string(*dice.tensMax), "."});
    }
  }

  void operator()(const ruleset::SymbolPool& dice) {
    const auto dieLabel = [&](ruleset::Index die) { return dice.dice[die].label; };
    sentences.add({"dc is the number of ", dieLabel(dice.difficulty.die), " dice, ",
                   rangeText({.max = dice.difficulty.max}), ". Success takes ", to_string(dice.needed), " ",
                   dice.symbols[dice.successSymbol].label, " after cancelling."});
    if (dice.difficulty.upgrade)
      sentences.add({R"(upgrade="N" turns that many into )", dieLabel(*dice.difficulty.upgrade), " dice."});
    if (dice.allowOwnUpgrade) {
      sentences.add(
          {R"(upgradeOwn="N" turns that many of the roller's into )", dieLabel(*dice.pool.upgrade), " dice."});
    }
    if (dice.boost) {
      sentences.add({R"(bonus="N" adds up to )", to_string(dice.boost->max), " ", dieLabel(dice.boost->die), " dice."});
    }
    if (dice.setback) {
      sentences.add({R"(setback="N", or a negative bonus, adds up to )", to_string(dice.setback->max), " ",
                     dieLabel(dice.setback->die), " dice."});
    }
    sentences.add(itemsOf(dice.symbols, [](const auto& symbol) {
                    return withText(symbol.label, symbol.text);
                  }).between("Tell what the symbols left over bring: ", "."));
  }

 private:
  static std::string rethrowItem(const ruleset::Reroll& rule) {
    return text::concat({rule.id, " (up to ", to_string(rule.upTo), rule.until ? ", until higher)" : ", once)"});
  }

  void addSumOptions(const ruleset::DiceSum& dice) {
    if (const auto& duality = dice.duality) {
      sentences.add({"The dice are ", duality->labels.front(), " and ", duality->labels.back(),
                     R"(, and duality= in a result names the higher one, or is "tie".)",
                     duality->tieIsCritical ? " A tie is a critical success." : ""});
      sentences.add(duality->text);
    }
    if (const auto least = dice.naturalTotal.atLeast) {
      sentences.add({"A natural ", to_string(*least), " or more is a critical success."});
    }
    if (const auto most = dice.naturalTotal.atMost) {
      sentences.add({"A natural ", to_string(*most), " or less is a critical failure."});
    }
    if (const auto& die = dice.plotDie) {
      sentences.add({R"(plot="true" also throws the die )", withText(die->label, die->text),
                     ". Its bonus is already in the total; narrate the plotSymbol that a result names."});
    }
    if (const auto& shift = dice.tierShift) {
      sentences.add({R"(shift="N" moves the outcome that many bands up, or down when negative, at most )",
                     to_string(shift->max), "."});
      sentences.add(shift->text);
    }
  }

  void addPoolOptions(const DicePool& dice) {
    if (const auto& pairs = dice.pairs) {
      sentences.add({"Every two dice of ", to_string(pairs->from), " or more are worth ", to_string(pairs->successes),
                     " successes, and make a success critical."});
    }
    if (const auto& hunger = dice.hunger) {
      sentences.add(
          {R"(hunger="N" turns up to )", to_string(hunger->max), " of the dice into ",
           withText(hunger->label, hunger->text),
           R"(. Give it on each check: the engine does not read it from the sheet. messy="true" in a result is a )",
           R"(critical success that those dice taint, and bestial="true" a failure that they make worse.)"});
    }
    sentences.add(labelsOf(dice.groups)
                      .between("The pool's groups are ",
                               ". groups= in a result gives the dice of each, then its banes (1s); what a bane costs "
                               "is yours to apply."));
    if (dice.hasGroup(DicePool::Group::From::Gear)) sentences.add(R"(gear="N" adds that many dice for equipment.)");
    if (dice.push) {
      sentences.add(
          {R"(When the player pushes a roll of your previous reply, repeat its skill and who with push="true". )"
           "The engine throws its failed dice again, except ",
           dice.groups.empty() ? "1s" : "banes", ". A roll is pushed only once."});
      sentences.add(dice.push->text);
    }
  }

  void addSituationalDice(const std::optional<Range>& range) {
    if (range) sentences.add({R"(bonus="N" adds or takes dice for the situation, )", rangeText(*range), "."});
  }

  void addFaceRule(const std::optional<DicePool::FaceRule>& rule, std::string_view key, std::string_view effect,
                   int sides) {
    if (!rule || !rule->min) return;
    sentences.add({key, R"(="N" sets the face from which a die )", effect, ", ",
                   rangeText({.min = *rule->min, .max = sides}), "."});
  }

  const ruleset::Sheet* sheet_;
};

}  // namespace

std::string diceLesson(const ruleset::Resolution& resolution, const ruleset::Sheet& sheet) {
  Lesson lesson(sheet);
  std::visit(lesson, resolution.dice);
  if (resolution.outcomes) {
    const auto bandItem = [](const ruleset::Band& band) { return withText(band.label, band.text); };
    lesson.sentences.add(
        itemsOf(resolution.outcomes->bands, bandItem).between("The result names its outcome, best first: ", "."));
  }
  return lesson.sentences.text();
}

}  // namespace bombowa::engine
