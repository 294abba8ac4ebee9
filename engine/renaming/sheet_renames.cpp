#include "renaming/sheet_renames.h"

#include <ranges>
#include <string>
#include <utility>

#include "model/builder.h"
#include "sheet/entry_rows.h"
#include "sheet/followed_defaults.h"
#include "sheet/indexed_build.h"

namespace bombowa::engine {
namespace {

using builder::Answers;
using std::views::values;

/// Calls `change(content)` if the id is there.
template <class Content, class Change>
void changeAt(ById<Content>& entries, std::string_view id, const Change& change) {
  if (const auto found = entries.find(id); found != entries.end()) change(found->second);
}

template <class Change>
void changeRows(Build& build, const std::string& list, const Change& change) {
  changeAt(build.lists, list, [&](std::vector<Row>& rows) {
    for (Row& row : rows) change(row);
  });
}

/// Follows a renamed tier or enum value in the builder's record of what it wrote under keys that begin with `prefix`.
void swapWritten(Answers& answers, std::string_view prefix, const Swap& swap) {
  if (!answers.applied) return;
  for (auto& [key, written] : answers.applied->values) {
    if (prefix.ends_with('/') ? !key.starts_with(prefix) : key != prefix) continue;
    swap.inScalar(written.made);
    if (written.before) swap.inScalar(*written.before);
  }
}

/// The keys under which the answers are stored of each choice of entries from that catalog.
std::vector<std::string> choicesFrom(const ruleset::Sheet& rules, Index catalog) {
  std::vector<std::string> keys;
  for (const builder::model::Step& step : rules.builder->steps) {
    const auto* const picking = step.as<builder::model::CatalogStep>();
    if (picking == nullptr) continue;
    for (const ruleset::CatalogEntry& entry : rules.catalogs[picking->catalog].entries) {
      if (!entry.grants) continue;
      for (const builder::model::EntryChoice& choice : entry.grants->entryChoices) {
        if (choice.rules.catalog == catalog) keys.push_back(step.id + "/" + entry.id + "/" + choice.id);
      }
    }
  }
  return keys;
}

}  // namespace

SheetRenames::SheetRenames(const ruleset::Sheet& before, const ruleset::Sheet& after) {
  compareTraits(before, after);
  compareLists(before, after);
  compareLive(before.live, after.live);
  compareCatalogs(before, after);
  if (before.builder && after.builder) compareBuilders(*before.builder, *after.builder);
}

void SheetRenames::compareTraits(const ruleset::Sheet& before, const ruleset::Sheet& after) {
  forEachSwap(before.abilities, after.abilities, [&](const Swap& swap) {
    onBuild_.emplace_back([swap](Build& build) { swap.inKeys(build.abilities); });
    ofValueKeys_.push_back(swap.after("ability/"));
    onAnswers_.emplace_back([swap](Answers& answers) {
      swap.inKeys(answers.base);
      swap.inKeys(answers.assign);
      swap.inKeys(answers.rolledBy);
      for (auto& chosen : values(answers.abilityChoices)) swap.inWords(chosen);
    });
  });
  const auto followTraining = [&](const Swap& swap, ById<std::string> Build::* group, const std::string& prefix) {
    onBuild_.emplace_back([swap, group](Build& build) {
      swap.inKeys(build.*group);
      swap.inKeys(build.bonuses);
    });
    ofValueKeys_.insert(ofValueKeys_.end(), {swap.after(prefix), swap.after("bonus/")});
    onAnswers_.emplace_back([swap](Answers& answers) {
      for (auto& chosen : values(answers.trainedChoices)) swap.inWords(chosen);
    });
  };
  forEachSwap(before.skills, after.skills, [&](const Swap& swap) {
    followTraining(swap, &Build::skills, "skill/");
    onLive_.emplace_back([swap](LiveState& live) { swap.inKeys(live.progress); });
  });
  forEachSwap(before.saves, after.saves, [&](const Swap& swap) { followTraining(swap, &Build::saves, "save/"); });
  forEachSwap(before.tiers, after.tiers, [&](const Swap& swap) {
    onBuild_.emplace_back([swap](Build& build) {
      for (std::string& tier : values(build.skills)) swap.inWord(tier);
      for (std::string& tier : values(build.saves)) swap.inWord(tier);
    });
    onAnswers_.emplace_back([swap](Answers& answers) {
      swapWritten(answers, "skill/", swap);
      swapWritten(answers, "save/", swap);
    });
  });
  forEachSwap(before.fields, after.fields, [&](const Swap& swap) {
    onBuild_.emplace_back([swap](Build& build) { swap.inKeys(build.fields); });
    ofValueKeys_.push_back(swap.after("field/"));
    onAnswers_.emplace_back([swap](Answers& answers) {
      for (auto& written : values(answers.initialized)) swap.inKeys(written);
    });
  });
  forEachPair(before.fields, after.fields, [&](const ruleset::Field& was, const ruleset::Field& is) {
    forEachSwap(was.values, is.values, [&](const Swap& swap) {
      onBuild_.emplace_back([swap, id = is.id](Build& build) {
        changeAt(build.fields, id, [&](Scalar& value) { swap.inScalar(value); });
      });
      onAnswers_.emplace_back([swap, id = is.id](Answers& answers) { swapWritten(answers, keyOf("field", id), swap); });
    });
  });
}

void SheetRenames::compareLists(const ruleset::Sheet& before, const ruleset::Sheet& after) {
  forEachSwap(before.lists, after.lists, [&](const Swap& swap) {
    onBuild_.emplace_back([swap](Build& build) { swap.inKeys(build.lists); });
    onLive_.emplace_back([rows = swap.before(":")](LiveState& live) { rows.inKeys(live.pools); });
    onAnswers_.emplace_back([swap](Answers& answers) {
      if (!answers.applied) return;
      for (auto& counts : values(answers.applied->rows)) swap.inKeys(counts);
      swap.before("/").inKeys(answers.applied->ticks);
    });
  });
  forEachPair(before.lists, after.lists, [&](const ruleset::List& was, const ruleset::List& is) {
    forEachSwap(was.columns, is.columns, [&](const Swap& swap) {
      onBuild_.emplace_back(
          [swap, list = is.id](Build& build) { changeRows(build, list, [&](Row& row) { swap.inKeys(row); }); });
      onAnswers_.emplace_back([ticks = swap.after(is.id + "/")](Answers& answers) {
        if (answers.applied) ticks.inKeys(answers.applied->ticks);
      });
    });
    forEachPair(was.columns, is.columns, [&](const ruleset::Column& earlier, const ruleset::Column& column) {
      forEachSwap(earlier.values, column.values, [&](const Swap& swap) {
        onBuild_.emplace_back([swap, list = is.id, id = column.id](Build& build) {
          changeRows(build, list, [&](Row& row) { changeAt(row, id, [&](Scalar& cell) { swap.inScalar(cell); }); });
        });
      });
    });
  });
}

void SheetRenames::compareLive(const ruleset::Live& before, const ruleset::Live& after) {
  const auto follow = [&](const auto& was, const auto& is, const auto& change) {
    forEachSwap(was, is, [&](const Swap& swap) {
      onLive_.emplace_back([swap, change](LiveState& live) { change(swap, live); });
    });
  };
  follow(before.pools, after.pools, [](const Swap& swap, LiveState& live) { swap.inKeys(live.pools); });
  follow(before.tracks, after.tracks, [](const Swap& swap, LiveState& live) {
    swap.inKeys(live.tracks);
    swap.inKeys(live.wounds);
  });
  follow(before.text, after.text, [](const Swap& swap, LiveState& live) { swap.inKeys(live.text); });
  follow(before.conditions, after.conditions, [](const Swap& swap, LiveState& live) { swap.inWords(live.conditions); });
  follow(before.states, after.states, [](const Swap& swap, LiveState& live) { swap.inKeys(live.states); });
  forEachPair(before.states, after.states, [&](const ruleset::State& was, const ruleset::State& is) {
    follow(was.values, is.values, [id = is.id](const Swap& swap, LiveState& live) {
      changeAt(live.states, id, [&](std::string& value) { swap.inWord(value); });
    });
  });
  forEachPair(before.tracks, after.tracks, [&](const ruleset::Track& was, const ruleset::Track& is) {
    if (!was.wounds || !is.wounds) return;
    follow(was.wounds->kinds, is.wounds->kinds, [id = is.id](const Swap& swap, LiveState& live) {
      changeAt(live.wounds, id, [&](StoredWounds& wounds) { swap.inWords(wounds.marks); });
    });
  });
}

void SheetRenames::followMark(const Swap& swap) {
  onBuild_.emplace_back([swap](Build& build) {
    for (Row& row : std::views::join(values(build.lists))) {
      for (const std::string_view cell : {kCatalogCell, kStandsForCell}) {
        changeAt(row, cell, [&](Scalar& mark) { mark = swap(std::string(textIn(&mark))); });
      }
    }
  });
  onLive_.emplace_back([swap](LiveState& live) {
    std::vector<Stack> stacks(std::from_range, live.bag.stacks());
    for (Stack& stack : stacks) stack.item = swap(stack.item);
    live.bag = Bag(std::move(stacks));
  });
  onAnswers_.emplace_back([swap](Answers& answers) {
    for (std::string& mark : std::views::join(values(answers.marks))) mark = swap(mark);
    if (!answers.applied) return;
    swap.inKeys(answers.applied->rows);
    for (std::string& mark : std::views::join(values(answers.applied->ticks))) mark = swap(mark);
  });
}

void SheetRenames::compareCatalogs(const ruleset::Sheet& before, const ruleset::Sheet& after) {
  forEachSwap(before.catalogs, after.catalogs, [&](const Swap& swap) { followMark(swap.before("/")); });
  for (Index at = 0; before.catalogs.size() == after.catalogs.size() && at < after.catalogs.size(); ++at) {
    forEachSwap(before.catalogs[at].entries, after.catalogs[at].entries, [&](const Swap& swap) {
      followMark(swap.after(after.catalogs[at].id + "/"));
      if (!after.builder) return;
      onAnswers_.emplace_back([swap, keys = choicesFrom(after, at)](Answers& answers) {
        for (const std::string& key : keys) {
          changeAt(answers.entryChoices, key, [&](std::vector<std::string>& chosen) { swap.inWords(chosen); });
        }
      });
      for (const auto& step : after.builder->steps) {
        const auto* const picking = step.as<builder::model::CatalogStep>();
        if (picking == nullptr || picking->catalog != at) continue;
        onAnswers_.emplace_back([swap, id = step.id](Answers& answers) {
          changeAt(answers.picks, id, [&](std::vector<std::string>& picked) { swap.inWords(picked); });
          swap.after(id + "/").before("/").inKeys(answers.abilityChoices);
          swap.after(id + "/").before("/").inKeys(answers.trainedChoices);
          swap.after(id + "/").before("/").inKeys(answers.entryChoices);
        });
      }
    });
  }
}

void SheetRenames::compareBuilders(const ruleset::Builder& before, const ruleset::Builder& after) {
  forEachSwap(before.steps, after.steps, [&](const Swap& swap) {
    onAnswers_.emplace_back([swap](Answers& answers) {
      swap.inKeys(answers.picks);
      swap.inKeys(answers.allocations);
      swap.inKeys(answers.spending);
      swap.before("/").inKeys(answers.abilityChoices);
      swap.before("/").inKeys(answers.trainedChoices);
      swap.before("/").inKeys(answers.entryChoices);
      swap.inKeys(answers.marks);
      swap.inKeys(answers.rolls);
      swap.inKeys(answers.initialized);
    });
  });
  forEachPair(before.steps, after.steps, [&](const builder::model::Step& was, const builder::model::Step& is) {
    if (const auto* const dots = was.as<builder::model::AllocateStep>()) {
      forEachSwap(dots->groups, is.as<builder::model::AllocateStep>()->groups, [&](const Swap& swap) {
        onAnswers_.emplace_back([swap, id = is.id](Answers& answers) {
          changeAt(answers.allocations, id, [&](builder::Allocation& each) { swap.inKeys(each.priorities); });
        });
      });
    }
    if (const auto* const rolling = was.as<builder::model::RollStep>()) {
      forEachSwap(rolling->rolls, is.as<builder::model::RollStep>()->rolls, [&](const Swap& swap) {
        onAnswers_.emplace_back([swap, id = is.id](Answers& answers) {
          changeAt(answers.rolls, id, [&](auto& made) { swap.inKeys(made); });
        });
      });
    }
    if (const auto* const shop = was.as<builder::model::SpendStep>()) {
      forEachSwap(shop->offers, is.as<builder::model::SpendStep>()->offers, [&](const Swap& swap) {
        onAnswers_.emplace_back([swap, id = is.id](Answers& answers) {
          changeAt(answers.spending, id, [&](auto& ledgers) { swap.inKeys(ledgers); });
        });
      });
    }
  });
}

Build SheetRenames::operator()(Build build) const {
  for (const auto& follow : onBuild_) follow(build);
  return build;
}

LiveState SheetRenames::operator()(LiveState live) const {
  for (const auto& follow : onLive_) follow(live);
  return live;
}

StoredSheet SheetRenames::operator()(StoredSheet sheet) const {
  sheet.build = (*this)(std::move(sheet.build));
  for (const Swap& swap : ofValueKeys_) renameFollowed(sheet, [&](const std::string& key) { return swap(key); });

  StoredSheet bare = sheet;
  const auto given = builder::takeAnswers(bare);
  if (!given) return sheet;
  Answers answers = *given;
  for (const auto& follow : onAnswers_) follow(answers);
  for (const Swap& swap : ofValueKeys_) {
    if (answers.applied) swap.inKeys(answers.applied->values);
    for (builder::Allocation& allocation : values(answers.allocations)) {
      swap.inKeys(allocation.bought);
      swap.inKeys(allocation.notes);
    }
  }
  return answers == *given ? sheet : builder::withAnswers(std::move(bare), answers);
}

}  // namespace bombowa::engine
