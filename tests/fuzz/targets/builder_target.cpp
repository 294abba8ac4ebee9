#include <tuple>

#include "builder/drafts.h"
#include "catalogs/bag_change.h"
#include "catalogs/picking.h"
#include "fuzz/targets/play.h"
#include "fuzz/targets/samples.h"
#include "fuzz/targets/target.h"
#include "model/builder.h"

// The input is a ruleset. A player takes from its catalogs and answers its builders at random, seeded by its size.
namespace bombowa::fuzz {
namespace {

namespace model = ruleset::builder;
using engine::builder::Action;
using engine::builder::Outcome;

/// Answers a builder at random, mostly with what each step offers, so that later steps have something to build on.
class Answerer {
 public:
  Answerer(const Outcome& outcome, Random& random) : outcome_(outcome), random_(random) {}

  Action next() {
    if (!outcome_.choices.empty() && random_.below(5) == 0) {
      const auto& choice = *anyOf(outcome_.choices);
      const auto* option = anyOf(choice.options);
      return {.verb = either("choose", "unchoose"), .id = option ? option->declared->id : "", .choice = choice.name()};
    }
    const model::Step* step = anyOf(outcome_.builder().steps);
    if (step == nullptr) return {.verb = "startOver"};
    Action action = std::visit([&](const auto& body) { return answer(body); }, step->body);
    action.step = step->id;
    if (!action.value) action.value = static_cast<double>(random_.between(-1, 6));
    return action;
  }

 private:
  template <class Items>
  auto anyOf(const Items& items) -> decltype(&items[0]) {
    return items.empty() ? nullptr : &items[random_.below(static_cast<std::uint32_t>(items.size()))];
  }

  template <class Items>
  std::string anyId(const Items& items) {
    const auto* item = anyOf(items);
    return item ? item->id : "";
  }

  const char* either(const char* usual, const char* rare) { return random_.below(4) == 0 ? rare : usual; }

  /// A step that takes no answer of its own.
  static Action answer(const auto& /*step*/) { return {.verb = "show"}; }

  static Action answer(const model::InitializeStep& /*step*/) { return {.verb = "confirm"}; }

  Action answer(const model::RollStep& step) { return {.verb = "roll", .id = anyId(step.rolls)}; }

  Action answer(const model::MarkStep& /*step*/) {
    for (const engine::builder::StepState& state : outcome_.steps) {
      if (const auto* row = anyOf(state.marks.offered)) return {.verb = either("mark", "unmark"), .id = row->mark};
    }
    return {.verb = "mark"};
  }

  Action answer(const model::CatalogStep& step) {
    return {.verb = either("pick", "unpick"), .id = anyId(outcome_.rules().catalogs[step.catalog].entries)};
  }

  Action answer(const model::FieldsStep& step) {
    const auto* question = anyOf(step.questions);
    if (question == nullptr) return {.verb = "show"};
    const ruleset::Field& field = outcome_.rules().fields[question->field];
    Action action{.verb = "field", .id = field.id};
    if (const auto* choice = anyOf(field.values)) action.value = choice->value;
    return action;
  }

  Action answer(const model::AbilitiesStep& /*step*/) {
    if (random_.below(3) > 0) return {.verb = either("assign", "score"), .id = anyId(outcome_.rules().abilities)};
    return {.verb = either("method", "roll"), .id = std::string(*anyOf(model::kMethodNames))};
  }

  Action answer(const model::AllocateStep& step) {
    const auto* group = anyOf(step.groups);
    const auto* target = group ? anyOf(group->targets) : nullptr;
    if (target == nullptr || random_.below(3) == 0) return {.verb = "priority", .id = anyId(step.groups)};
    return {.verb = "dots", .id = target->key};
  }

  Action answer(const model::SpendStep& step) {
    return {.verb = either("raise", either("lower", "refund")), .id = anyId(step.offers)};
  }

  Action answer(const model::RowsStep& step) {
    if (random_.below(2) == 0) {
      return {.verb = "addRow", .id = step.from ? anyId(outcome_.rules().catalogs[*step.from].entries) : ""};
    }
    return {.verb = either("cell", "removeRow"),
            .id = anyId(outcome_.rules().lists[step.list].columns),
            .row = random_.between(0, 2)};
  }

  const Outcome& outcome_;
  Random& random_;
};

void build(engine::Table& table, const engine::builder::Subject& subject, Random& random) {
  constexpr int kAnswers = 16;
  if (!hasBuilder(table, subject)) return;
  for (int turn = 0; turn < kAnswers; ++turn) {
    const engine::builder::Work work = workOn(table, subject);
    std::ignore = act(table, subject, Answerer(work.outcome, random).next());
  }
  std::ignore = finish(table, subject);
  std::ignore = workOn(table, subject);
}

void takeFromCatalogs(engine::Table& table, Random& random) {
  const ruleset::Sheet& rules = table.rules().sheet;
  for (const ruleset::Catalog& catalog : rules.catalogs) {
    if (catalog.entries.empty()) continue;
    const std::string mark =
        catalog.id + '/' + catalog.entries[random.below(static_cast<std::uint32_t>(catalog.entries.size()))].id;
    std::ignore = table.changeBag(1, {.item = mark, .quantity = 2, .equipped = random.between(0, 1)});
    if (auto picked = engine::withEntry(rules, table.state().characters[1].sheet.stored(), mark)) {
      std::ignore = table.setSheet(1, {.stored = std::move(*picked), .versioned = true});
    }
  }
}

bool runBuilder(std::string_view input) {
  auto table = engine::Table::open(input, blankCharacters());
  if (!table) return false;
  Random random(input.size());
  takeFromCatalogs(*table, random);
  build(*table, {}, random);
  build(*table, {.kind = engine::builder::Subject::Kind::Party}, random);
  look(*table);
  saveAndRestore(*table);
  return true;
}

std::vector<std::string> builderSeeds() {
  std::vector<std::string> seeds;
  for (const SampleGame& game : sampleGames()) {
    const ruleset::Sheet& rules = game.table.rules().sheet;
    if (rules.builder || !rules.catalogs.empty()) seeds.push_back(game.rulesetText);
  }
  return seeds;
}

}  // namespace

Target builderTarget() { return {"builder", runBuilder, builderSeeds, rulesetTarget().words, Syntax::Json}; }

}  // namespace bombowa::fuzz
