#include "builder/actions.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "builder/badges.h"
#include "builder/choices.h"
#include "builder/dots.h"
#include "builder/marks.h"
#include "builder/messages.h"
#include "builder/picks.h"
#include "builder/pools.h"
#include "builder/rows.h"
#include "builder/scores.h"
#include "builder/settle.h"
#include "builder/starting_values.h"
#include "builder/values.h"
#include "sheet/indexed_build.h"
#include "state/stored_json.h"
#include "text/strings.h"

namespace bombowa::engine::builder {
namespace {

using model::StepKind;

/// Applies one action to the answers, or to the sheet itself when the player types a value of their own.
class Actor {
 public:
  Actor(const Outcome& outcome, const Action& action, Random& random)
      : outcome_(outcome),
        rules_(outcome.rules()),
        action_(action),
        random_(random),
        at_(outcome.builder().steps.find(action.step).value_or(0)),
        sheet_(outcome.sheet.stored()),
        answers_(outcome.answers) {}

  [[nodiscard]] Outcome result() const { return settled(outcome_.sheet.sharedRules(), sheet_, answers_); }

  Objection pick() {
    const std::optional<Index> entry = rules_.catalogs[body<model::CatalogStep>().catalog].entries.find(action_.id);
    if (!entry) return unknownId();
    answers_.picks[action_.step] = idsAfterPicking(outcome_, at_, *entry);
    return objectionToPick(outcome_, at_, *entry);
  }

  Objection unpick() {
    const std::optional<Index> entry = rules_.catalogs[body<model::CatalogStep>().catalog].entries.find(action_.id);
    if (!entry) return unknownId();
    std::erase(answers_.picks[action_.step], action_.id);
    return objectionToUnpick(outcome_, at_, *entry);
  }

  Objection choose() { return changeChoice(true); }
  Objection unchoose() { return changeChoice(false); }

  Objection field() {
    const auto& step = body<model::FieldsStep>();
    const auto idOf = [&](const auto& question) { return rules_.fields[question.field].id; };
    const auto question = std::ranges::find(step.questions, action_.id, idOf);
    if (question == step.questions.end()) return unknownId();
    const ruleset::Field& field = rules_.fields[question->field];
    if (!action_.value || !canHold(field, *action_.value)) return remark::kDoesNotFit(field.label);
    const double ceiling = std::max(ceilingOf(outcome_, step, *question), outcome_.sheet.fieldNumber(question->field));
    if (numberIn(&*action_.value, ceiling) > ceiling) return remark::kAtTop(ceiling);
    sheet_.build.fields.insert_or_assign(field.id, *action_.value);
    return std::nullopt;
  }

  Objection method() {
    for (const model::Method method : body<model::AbilitiesStep>().methods) {
      if (model::kMethodNames.at(static_cast<std::size_t>(method)) != action_.id) continue;
      answers_.method = method;
      return std::nullopt;
    }
    return unknownId();
  }

  Objection score() {
    const std::optional<Index> ability = abilityOfStep();
    if (!ability) return unknownId();
    answers_.base[action_.id] = number();
    return objectionToScore(outcome_, body<model::AbilitiesStep>(), *ability, number());
  }

  Objection assign() {
    const std::size_t count = valuesToAssign(body<model::AbilitiesStep>(), answers_).size();
    if (!abilityOfStep()) return unknownId();
    return count == 0 ? remark::kOtherMethod : takePlace(answers_.assign, count);
  }

  Objection roll() {
    const auto& step = body<model::AbilitiesStep>();
    const std::optional<model::Method> method = methodAt(step, answers_);
    if (method != model::Method::Roll && method != model::Method::Rolls) return remark::kOtherMethod;
    if (answers_.describing) return remark::kNotWhileDescribing;
    if (method == model::Method::Roll) answers_.rolled.clear();
    for (std::size_t place = 0; place < step.abilities.size(); ++place) {
      if (method == model::Method::Roll) {
        answers_.rolled.push_back(thrown(step.freeDice, random_).total);
      } else {
        answers_.rolledBy[rules_.abilities[step.abilities[place]].id] = thrown(step.ownDice[place], random_);
      }
    }
    return std::nullopt;
  }

  Objection rollOnce() {
    const auto& rolls = body<model::RollStep>().rolls;
    const std::optional<Index> found = rolls.find(action_.id);
    if (!found) return unknownId();
    const model::CreationRoll& roll = rolls[*found];
    if (Objection objection = objectionToRoll(outcome_, at_, roll)) return objection;
    MadeRoll made = rolledFor(outcome_, at_, roll, random_);
    if (!isIncrease(roll)) setValue(sheet_.build, roll.target.key, made.written);
    answers_.rolls[action_.step].insert_or_assign(roll.id, std::move(made));
    return std::nullopt;
  }

  Objection mark() {
    std::erase(answers_.marks[action_.step], action_.id);
    answers_.marks[action_.step].push_back(action_.id);
    return objectionToMark(outcome_.steps[at_].marks, action_.id);
  }

  Objection unmark() {
    const bool wasMarked = std::erase(answers_.marks[action_.step], action_.id) > 0;
    return wasMarked ? std::nullopt : Objection(unknownId());
  }

  Objection confirm() {
    if (answers_.describing) return remark::kNotWrittenWhileDescribing;
    ById<Scalar> written;
    for (std::size_t place = 0; const auto& write : body<model::InitializeStep>().writes) {
      if (const auto& value = outcome_.steps[at_].startingValues[place++])
        written.emplace(rules_.fields[write.field].id, *value);
    }
    for (const auto& [field, value] : written) sheet_.build.fields.insert_or_assign(field, value);
    answers_.initialized.insert_or_assign(action_.step, std::move(written));
    return std::nullopt;
  }

  Objection priority() {
    const auto& step = body<model::AllocateStep>();
    if (!step.groups.find(action_.id)) return unknownId();
    return takePlace(answers_.allocations[action_.step].priorities, step.priorities.size());
  }

  Objection dots() {
    return atTarget([&](const model::DotGroup& group, const GroupState& state, std::size_t place) -> Objection {
      if (!isWholeWithin(number(), -model::kMostDots, model::kMostDots)) {
        return remark::kDoesNotFit(group.targets[place].label);
      }
      const auto count = static_cast<int>(number());
      answers_.allocations[action_.step].bought[action_.id] = count;
      return objectionToDots(group, state, place, count);
    });
  }

  Objection note() {
    return atTarget([&](const model::DotGroup& group, const GroupState&, std::size_t place) -> Objection {
      const auto* const words = action_.value ? std::get_if<std::string>(&*action_.value) : nullptr;
      if (!body<model::AllocateStep>().annotated || words == nullptr) {
        return remark::kDoesNotFit(group.targets[place].label);
      }
      if (text::utf16Length(*words) > kLongestNote) return remark::kTooLong(kLongestNote);
      answers_.allocations[action_.step].notes[action_.id] = *words;
      return std::nullopt;
    });
  }

  Objection raise() { return move(true); }
  Objection lower() { return move(false); }

  Objection refund() {
    if (!body<model::SpendStep>().offers.find(action_.id)) return unknownId();
    ById<std::vector<Purchase>>& ledgers = answers_.spending[action_.step];
    if (ledgers[action_.id].empty()) return remark::kNothingToRefund;
    ledgers[action_.id].pop_back();
    if (ledgers[action_.id].empty()) ledgers.erase(action_.id);
    return std::nullopt;
  }

  Objection reprice() {
    const std::optional<Index> pool = outcome_.builder().pools.find(action_.id);
    if (!pool) return unknownId();
    answers_ = repriced(outcome_, *pool);
    return result().pools[*pool].valid() ? std::nullopt : Objection(remark::kCannotReprice);
  }

  Objection addRow() {
    const auto& step = body<model::RowsStep>();
    std::optional<Row> row;
    if (action_.id.empty()) {
      row = newRow(rules_, step);
    } else if (const auto entry = step.from ? rules_.catalogs[*step.from].entries.find(action_.id) : std::nullopt) {
      row = copyOf(rules_, step, rules_.catalogs[*step.from].entries[*entry]);
    }
    if (!row) return unknownId();
    rows().push_back(*row);
    return objectionToRow(outcome_, at_, *row);
  }

  Objection cell() {
    const auto& step = body<model::RowsStep>();
    const auto& columns = rules_.lists[step.list].columns;
    const std::optional<Index> column = columns.find(action_.id);
    if (Objection objection = objectionToEditingRow()) return objection;
    if (!column || !std::ranges::contains(step.columns, *column)) return unknownId();
    if (!action_.value || !canHold(columns[*column], *action_.value) || !columns[*column].sum.empty()) {
      return remark::kDoesNotFit(columns[*column].label);
    }
    rows()[static_cast<std::size_t>(*action_.row)].insert_or_assign(action_.id, *action_.value);
    return std::nullopt;
  }

  Objection removeRow() {
    Objection objection = objectionToEditingRow();
    if (!objection) rows().erase(rows().begin() + *action_.row);
    return objection;
  }

  Objection show() {
    const auto* const step = outcome_.builder().steps[at_].as<model::RowsStep>();
    if (step == nullptr || answers_.describing) return std::nullopt;
    const RowsState& state = outcome_.steps[at_].rows;
    for (int own = state.ownCount(); own < state.counted; ++own) {
      if (std::cmp_less(rows().size(), rules_.lists[step->list].maxItems)) rows().push_back(newRow(rules_, *step));
    }
    return std::nullopt;
  }

  Objection restore() {
    const Written* const written = lookUp(answers_.applied->values, action_.id);
    if (written == nullptr) return unknownId();
    setValue(sheet_.build, action_.id, written->made);
    return std::nullopt;
  }

  Objection endDescribing() {
    answers_.describing = false;
    return std::nullopt;
  }

 private:
  template <class Body>
  [[nodiscard]] const Body& body() const {
    return *outcome_.builder().steps[at_].as<Body>();
  }
  [[nodiscard]] Remark unknownId() const { return {remark::kUnknown("id", text::excerpt(action_.id))}; }
  [[nodiscard]] double number() const { return numberIn(action_.value ? &*action_.value : nullptr, std::nan("")); }
  std::vector<Row>& rows() { return sheet_.build.lists[rules_.lists[body<model::RowsStep>().list].id]; }

  Objection changeChoice(bool adds) {
    const auto choice = std::ranges::find(outcome_.choices, action_.choice, &ChoiceState::name);
    if (choice == outcome_.choices.end()) return remark::kUnknown("choice", text::excerpt(action_.choice));
    const auto option =
        std::ranges::find(choice->options, action_.id, [](const auto& each) { return each.declared->id; });
    if (option == choice->options.end()) return unknownId();
    std::vector<std::string>& ids = (answers_.*choice->store())[choice->key];
    if (adds) {
      ids = idsAfterChoosing(outcome_, *choice, *option);
      return objectionToChoose(outcome_, *choice, *option);
    }
    if (const auto stored = std::ranges::find(ids, action_.id); stored != ids.end()) ids.erase(stored);
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Index> abilityOfStep() const {
    const std::optional<Index> ability = rules_.abilities.find(action_.id);
    return ability && std::ranges::contains(body<model::AbilitiesStep>().abilities, *ability) ? ability : std::nullopt;
  }

  /// Assigns the action's `id` one of `count` places, or none. An id that already had that place swaps with it.
  Objection takePlace(ById<int>& places, std::size_t count) const {
    const auto given = places.extract(action_.id);
    if (!action_.value) return std::nullopt;
    if (!isWholeWithin(number(), 0, static_cast<double>(count) - 1)) {
      return remark::kDoesNotFit(action_.id);
    }
    const auto place = static_cast<int>(number());
    const auto holder = std::ranges::find(places, place, [](const auto& entry) { return entry.second; });
    if (holder != places.end() && given) holder->second = given.mapped();
    if (holder != places.end() && !given) places.erase(holder);
    places.emplace(action_.id, place);
    return std::nullopt;
  }

  template <class Act>
  Objection atTarget(const Act& act) {
    const auto& groups = body<model::AllocateStep>().groups;
    for (Index group = 0; group < groups.size(); ++group) {
      for (std::size_t place = 0; place < groups[group].targets.size(); ++place) {
        if (groups[group].targets[place].key == action_.id)
          return act(groups[group], outcome_.steps[at_].groups[group], place);
      }
    }
    return unknownId();
  }

  Objection move(bool upwards) {
    const std::optional<Index> offer = body<model::SpendStep>().offers.find(action_.id);
    if (!offer) return unknownId();
    const OfferState& state = outcome_.steps[at_].offers[*offer];
    if (!(upwards ? state.up : state.down) && state.purchases > 0) return refund();
    const auto purchase = nextPurchase(outcome_, at_, *offer, upwards);
    if (!purchase) return purchase.error();
    answers_.spending[action_.step][action_.id].push_back(*purchase);
    return std::nullopt;
  }

  [[nodiscard]] Objection objectionToEditingRow() const {
    const auto& prices = outcome_.steps[at_].rows.prices;
    if (!action_.row || std::cmp_greater_equal(*action_.row, prices.size())) {
      return remark::kUnknown("row", action_.row ? std::to_string(*action_.row) : "");
    }
    return prices[static_cast<std::size_t>(*action_.row)] ? std::nullopt : Objection(remark::kRowFromPick);
  }

  const Outcome& outcome_;
  const ruleset::Sheet& rules_;
  const Action& action_;
  Random& random_;
  Index at_;
  StoredSheet sheet_;
  Answers answers_;
};

struct Verb {
  enum class Place : std::uint8_t { NoStep, AnyStep, VisibleStep, EvenHiddenStep };
  std::string_view name;
  Objection (Actor::*act)();
  Place place = Place::NoStep;
  StepKind kind = StepKind::Catalog;
};

constexpr Verb at(StepKind kind, std::string_view name, Objection (Actor::*act)()) {
  return {name, act, Verb::Place::VisibleStep, kind};
}

constexpr std::array kVerbs{
    at(StepKind::Catalog, "pick", &Actor::pick),
    at(StepKind::Catalog, "unpick", &Actor::unpick),
    at(StepKind::Fields, "field", &Actor::field),
    at(StepKind::Abilities, "method", &Actor::method),
    at(StepKind::Abilities, "score", &Actor::score),
    at(StepKind::Abilities, "assign", &Actor::assign),
    at(StepKind::Abilities, "roll", &Actor::roll),
    at(StepKind::Allocate, "priority", &Actor::priority),
    at(StepKind::Allocate, "dots", &Actor::dots),
    at(StepKind::Allocate, "note", &Actor::note),
    at(StepKind::Spend, "raise", &Actor::raise),
    at(StepKind::Spend, "lower", &Actor::lower),
    at(StepKind::Rows, "addRow", &Actor::addRow),
    at(StepKind::Rows, "cell", &Actor::cell),
    at(StepKind::Rows, "removeRow", &Actor::removeRow),
    at(StepKind::Mark, "mark", &Actor::mark),
    at(StepKind::Mark, "unmark", &Actor::unmark),
    at(StepKind::Roll, "roll", &Actor::rollOnce),
    at(StepKind::Initialize, "confirm", &Actor::confirm),
    Verb{"refund", &Actor::refund, Verb::Place::EvenHiddenStep, StepKind::Spend},
    Verb{"show", &Actor::show, Verb::Place::AnyStep},
    Verb{"choose", &Actor::choose},
    Verb{"unchoose", &Actor::unchoose},
    Verb{"reprice", &Actor::reprice},
    Verb{"restore", &Actor::restore},
    Verb{"endDescribing", &Actor::endDescribing},
};

/// Finds the action's verb. Of several with that name, it prefers the one for the step's kind.
const Verb* verbOf(const Outcome& outcome, const Action& action) {
  const std::optional<Index> step = outcome.builder().steps.find(action.step);
  const Verb* found = nullptr;
  for (const Verb& verb : kVerbs) {
    const bool fitsStep = step && outcome.builder().steps[*step].kind == verb.kind;
    if (verb.name == action.verb && (found == nullptr || fitsStep)) found = &verb;
  }
  return found;
}

Objection objectionToPlace(const Outcome& outcome, const Action& action, const Verb& verb) {
  if (verb.place == Verb::Place::NoStep) return std::nullopt;
  const std::optional<Index> at = outcome.builder().steps.find(action.step);
  if (!at) return remark::kUnknown("step", text::excerpt(action.step));
  const model::Step& step = outcome.builder().steps[*at];
  if (verb.place != Verb::Place::AnyStep && (step.kind != verb.kind || step.as<model::NotSimulated>() != nullptr)) {
    return remark::kOtherKind(verb.name, step.id, step.kindName);
  }
  if (outcome.steps[*at].visible || verb.place == Verb::Place::EvenHiddenStep) return std::nullopt;
  return remark::kStepHidden(step.label);
}

}  // namespace

Action readAction(JsonReader& reader, json::Value value) {
  constexpr int kLastRow = 499;
  reader.closedObject(value, {"do", "step", "id", "choice", "row", "value"});
  Action action{.verb = reader.string(reader.need(value, "do")),
                .step = reader.string(value["step"]),
                .id = reader.string(value["id"]),
                .choice = reader.string(value["choice"])};
  if (value["row"]) action.row = reader.smallInteger(value["row"], 0, kLastRow);
  if (value["value"] && !value["value"].isNull()) action.value = readScalar(reader, value["value"]);
  return action;
}

std::expected<Outcome, Remark> after(const Outcome& outcome, const Action& action, Random& random) {
  const Verb* const verb = verbOf(outcome, action);
  if (verb == nullptr) return std::unexpected(remark::kUnknown("do", text::excerpt(action.verb)));
  Actor actor(outcome, action, random);
  Objection objection = objectionToPlace(outcome, action, *verb);
  if (!objection) objection = (actor.*verb->act)();
  if (objection) return std::unexpected(*std::move(objection));
  return actor.result();
}

std::expected<Purchase, Remark> nextPurchase(const Outcome& outcome, Index at, Index offer, bool upwards) {
  const model::Step& step = outcome.builder().steps[at];
  const OfferState& state = outcome.steps[at].offers[offer];
  const auto& next = upwards ? state.up : state.down;
  if (!next) return std::unexpected((upwards ? remark::kAtTop : remark::kAtBottom)(state.rating));
  if (!*next) return *next;
  const Payment payment{.price = (*next)->paid, .tags = step.as<model::SpendStep>()->offers[offer].tags};
  if (Objection objection = objectionToPaying(outcome, *step.pool, payment))
    return std::unexpected(*std::move(objection));
  return *next;
}

}  // namespace bombowa::engine::builder
