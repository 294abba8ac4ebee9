#include "check_json.h"

#include <array>

#include "bridge/language.h"

namespace bombowa::bridge {
namespace {

using engine::DieMark;
using engine::NumberPart;
using engine::Subject;

std::string_view nameOf(Subject::Kind kind) {
  constexpr auto kNames = std::to_array<std::string_view>({"skill", "save", "row", "ability", "unnamed"});
  static_assert(kNames.size() == static_cast<std::size_t>(Subject::Kind::Unnamed) + 1);
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(NumberPart::Kind kind) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"ability", "check-add", "training", "rating", "free-bonus", "untrained", "cap",
                                       "penalty", "adjustment", "bonus", "bought", "limit", "divided", "difficulty"});
  static_assert(kNames.size() == static_cast<std::size_t>(NumberPart::Kind::Difficulty) + 1);
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(DieMark mark) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"kept", "dropped", "subtracted", "hit", "doubled", "exact", "cancels",
                                       "cancelled", "exploded", "added", "rethrown", "dark", "opposing"});
  static_assert(kNames.size() == static_cast<std::size_t>(DieMark::Opposing) + 1);
  return kNames.at(static_cast<std::size_t>(mark));
}

void writeAttributes(json::Writer& out, const engine::CheckAttributes& attributes) {
  out.object([&] {
    for (const auto& [key, value] : attributes) out.member(key, value);
  });
}

void writeNotice(json::Writer& out, const engine::CheckNotice* notice) {
  if (notice == nullptr) {
    out.null();
    return;
  }
  out.object([&] {
    out.member("code", codeOf(*notice))
        .member("message", messageOf(*notice, translation()))
        .key("arguments")
        .array(notice->arguments);
  });
}

void addSetup(json::Writer& out, const engine::CheckDescription& check) {
  out.member("kind", check.kind).member("who", check.who);
  out.member("subject", nameOf(check.subject)).member("label", check.label);
  out.key("parts").array(check.parts, [&](const NumberPart& part) {
    out.object([&] { out.member("kind", nameOf(part.kind)).member("value", part.value).member("label", part.label); });
  });
  out.member("number", check.number).member("dc", check.dc).member("threshold", check.threshold);
  out.member("step", check.step).member("override", check.override);
  out.key("notices").array(check.notices, [&](const engine::CheckNotice& notice) { writeNotice(out, &notice); });
}

void addBand(json::Writer& out, const ruleset::Band& band) {
  out.member("id", band.id).member("label", band.label).member("text", band.text).member("success", band.success);
}

template <class VerdictOrOdds>
void addMarked(json::Writer& out, const VerdictOrOdds& marks) {
  out.key("marked").object([&] { out.member("success", marks.markedSuccess).member("failure", marks.markedFailure); });
}

void writeDie(json::Writer& out, const engine::ThrownDie& die) {
  out.object([&] {
    out.member("face", die.face).member("sides", die.sides);
    out.key("marks").array(die.marks, [&](DieMark mark) { out.value(nameOf(mark)); });
    out.key("earlierFaces").array(die.earlierFaces);
    out.member("worth", die.worth).member("label", die.label).key("symbols").array(die.symbols);
  });
}

void addResults(json::Writer& out, const engine::Odds& odds) {
  for (std::size_t result = 0; result < odds.results.size(); ++result) {
    out.member(engine::kCheckResultNames.at(result), odds.results.at(result));
  }
}

void writeRoller(json::Writer& out, const engine::CheckPlan& plan, const engine::Odds& odds) {
  out.object([&] {
    addSetup(out, plan.description);
    out.key("odds").object([&] { addResults(out, odds); });
    out.key("bands").beginArray();
    for (std::size_t band = 0; plan.outcomes != nullptr && band < plan.outcomes->bands.size(); ++band) {
      out.object([&] {
        addBand(out, plan.outcomes->bands[band]);
        out.member("chance", odds.ofBand(band));
      });
    }
    out.endArray();
    addMarked(out, odds);
  });
}

}  // namespace

void writeRoll(json::Writer& out, const engine::CheckRecord& record) {
  const auto& card = record.card;
  if (!card) {
    out.null();
    return;
  }
  out.object([&] {
    addSetup(out, card->description);
    out.key("dice").array(card->roll.dice, [&](const engine::ThrownDie& die) { writeDie(out, die); });
    out.member("total", card->roll.total).member("result", engine::nameOf(card->roll.verdict.result));
    if (card->band) {
      out.key("band").object([&] { addBand(out, *card->band); });
    } else {
      out.key("band").null();
    }
    addMarked(out, card->roll.verdict);
  });
}

void writeOdds(json::Writer& out, const ForecastOrCause& forecast) {
  out.object([&] {
    if (forecast) addResults(out, forecast->odds);
  });
}

void writeForecast(json::Writer& out, const ForecastOrCause& forecast) {
  out.object([&] {
    writeOdds(out.key("odds"), forecast);
    writeNotice(out.key("cause"), forecast ? nullptr : &forecast.error());
    out.key("rollers").beginArray();
    for (std::size_t roller = 0; forecast && roller < forecast->oddsByPlan.size(); ++roller) {
      writeRoller(out, forecast->planned.plans[roller], forecast->oddsByPlan[roller]);
    }
    out.endArray();
  });
}

void writeMenu(json::Writer& out, const engine::CheckMenu& menu, const ruleset::Resolution& resolution) {
  out.object([&] {
    out.member("kind", engine::kindName(resolution));
    out.key("subjects").array(menu.subjects, [&](const engine::CheckMenu::Rollable& subject) {
      out.object([&] {
        out.member("kind", nameOf(subject.kind)).member("label", subject.label);
        writeAttributes(out.key("request"), {{"skill", subject.skill}});
      });
    });
    out.key("ladder").array(menu.ladder, [&](const engine::CheckMenu::Step& step) {
      out.object([&] {
        out.member("label", step.label).member("dc", step.difficulty);
        writeAttributes(out.key("request"), step.attributes);
      });
    });
  });
}

}  // namespace bombowa::bridge
