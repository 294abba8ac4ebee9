#include "views/sheet.h"

#include <algorithm>
#include <cmath>

#include "catalogs/scaling.h"
#include "checks/number.h"
#include "model/row_name.h"
#include "sheet/display.h"
#include "sheet/indexed_build.h"
#include "sheet/practice.h"
#include "sheet/rollable_rows.h"
#include "sheet/totals.h"
#include "text/numbers.h"

namespace bombowa::view {
namespace {

using Kind = engine::Subject::Kind;

using ruleset::Index;

/// Builds the sections of a sheet view, which show everything except live state.
class Sections {
 public:
  Sections(const ruleset::Ruleset& rules, const engine::Sheet& sheet, Offers offers)
      : ruleset_(rules), sheet_(sheet), rules_(sheet.rules()), offers_(offers) {}

  [[nodiscard]] std::vector<SectionView> all() const {
    std::vector<SectionView> sections = eachIndex(rules_.sections.size(), [&](Index at) {
      return SectionView{.id = rules_.sections[at].id, .label = rules_.sections[at].label};
    });
    sections.emplace_back();
    const engine::Numbers& numbers = sheet_.numbers();
    file(sections, &SectionView::abilities, rules_.abilities, [&](Index at) { return ability(at); });
    file(sections, &SectionView::skills, rules_.skills, [&](Index at) { return skill(Kind::Skill, at); });
    file(sections, &SectionView::saves, rules_.saves, [&](Index at) { return skill(Kind::Save, at); });
    file(sections, &SectionView::fields, rules_.fields, [&](Index at) { return field(at); });
    file(sections, &SectionView::derived, rules_.derived, [&](Index at) {
      const auto asText = rules_.derived[at].showsSign ? text::signedNumberText : text::numberText;
      return DerivedView{namesOf(rules_.derived[at]), numbers.derived[at], asText(engine::tidied(numbers.derived[at]))};
    });
    file(sections, &SectionView::lists, rules_.lists, [&](Index at) { return list(at); });
    std::erase_if(sections, [](const SectionView& view) {
      return view.abilities.empty() && view.skills.empty() && view.saves.empty() && view.fields.empty() &&
             view.derived.empty() && view.lists.empty();
    });
    return sections;
  }

 private:
  /// Puts the view of each declaration that is not hidden into its section.
  template <class Group, class Declarations, class ViewOf>
  void file(std::vector<SectionView>& sections, Group SectionView::* group, const Declarations& all,
            const ViewOf& viewOf) const {
    for (Index at = 0; at < all.size(); ++at) {
      if constexpr (requires { all[at].hideWhen; }) {
        if (sheet_.hides(all[at].hideWhen)) continue;
      }
      (sections[all[at].section.value_or(rules_.sections.size())].*group).push_back(viewOf(at));
    }
  }

  [[nodiscard]] std::optional<NumberInPlay> inPlay(Kind kind, Index at, double own) const {
    if (&rules_ != &ruleset_.sheet) return std::nullopt;
    const double number = engine::numberInPlay(ruleset_, sheet_, kind, at);
    if (number == own) return std::nullopt;
    return NumberInPlay{.number = number, .text = engine::checkValueText(ruleset_, number)};
  }

  [[nodiscard]] AbilityView ability(Index at) const {
    const ruleset::Ability& declared = rules_.abilities[at];
    const auto [score, modifier] = sheet_.numbers().abilities[at];
    return {.named = namesOf(declared),
            .short_ = unlessEmpty(declared.shortLabel),
            .score = score,
            .modifier = modifier,
            .ownScore = sheet_.ownScore(at),
            .text = engine::checkValueText(ruleset_, modifier),
            .inPlay = inPlay(Kind::Ability, at, modifier),
            .min = declared.min,
            .max = declared.max,
            .computed = !declared.value.empty()};
  }

  [[nodiscard]] SkillView skill(Kind kind, Index place) const {
    const ruleset::Skill& declared = (kind == Kind::Save ? rules_.saves : rules_.skills)[place];
    const engine::SkillValue& value = (kind == Kind::Save ? sheet_.numbers().saves : sheet_.numbers().skills)[place];
    using Rule = ruleset::Untrained::Rule;
    const Rule rule = value.tier == 0 ? declared.untrained.rule : Rule::Normal;
    return {.named = namesOf(declared),
            .ability = declared.ability.transform([&](Index at) { return rules_.abilities[at].label; }),
            .tier = namesOf(rules_.tiers[value.tier]),
            .trained = value.tier != 0,
            .number = value.number,
            .text = rule == Rule::Refuse ? "—" : engine::checkValueText(ruleset_, value.number),
            .inPlay = rule == Rule::Refuse ? std::nullopt : inPlay(kind, place, value.number),
            .parts = {value.ability, value.training, value.bonus, value.untrained},
            .uncapped = value.uncapped,
            .cap = value.cap,
            .untrained = rule,
            .rank = unlessEmpty(engine::rankText(rules_, value.tier)),
            .practice = kind == Kind::Skill ? engine::practiceOf(sheet_, place) : std::nullopt};
  }

  [[nodiscard]] FieldView field(Index at) const {
    const ruleset::Field& declared = rules_.fields[at];
    const bool isPartys = &rules_ != &ruleset_.sheet;
    return {.rules = valueRulesOf(sheet_, declared, engine::fieldCeiling(sheet_, at), offers_),
            .value = sheet_.field(at),
            .text = engine::valueText(declared, sheet_.field(at)),
            .computed = isPartys &&
                        std::ranges::contains(ruleset_.party->fromMembers, at, &ruleset::Party::FromMembers::field)};
  }

  [[nodiscard]] ListView list(Index at) const {
    const ruleset::List& declared = rules_.lists[at];
    const auto idOf = [&](Index column) { return declared.columns[column].id; };
    const auto columnOf = [&](const ruleset::Column& column) {
      return ColumnView{.rules = valueRulesOf(sheet_, column, column.max, offers_),
                        .required = column.required,
                        .computed = !column.sum.empty(),
                        .rolls = column.roll.has_value()};
    };
    return {.named = namesOf(declared),
            .tab = unlessEmpty(declared.display.tab),
            .nameColumn = nameColumnOf(declared).transform(idOf),
            .markColumn = declared.display.markColumn.transform(idOf),
            .byColumn = declared.display.byColumn.transform(idOf),
            .poolColumn = declared.pools.transform([&](const auto& pools) { return idOf(pools.maxColumn); }),
            .rolls = !declared.checks.empty(),
            .maxItems = declared.maxItems,
            .columns = each(declared.columns, columnOf),
            .rows = eachIndex(sheet_.rowCount(at), [&](Index each) { return row(at, each); })};
  }

  [[nodiscard]] RowView row(Index listAt, Index at) const {
    const ruleset::List& list = rules_.lists[listAt];
    RowView view{.heading = heading(listAt, at)};
    view.cells = eachIndex(list.columns.size(), [&](Index column) {
      const bool scaled = engine::scalingOf(rules_, listAt, sheet_.storedRow(listAt, at), column) != nullptr;
      const Scalar* cell = engine::cellOrDefault(list.columns[column], sheet_.cell(listAt, at, column));
      return cell != nullptr ? RowView::Cell{*cell, engine::valueText(list.columns[column], *cell), scaled}
                             : RowView::Cell{.scaled = scaled};
    });
    for (Index check = 0; check < list.checks.size(); ++check) {
      const auto place = sheet_.rollableRows().find(listAt, at, check);
      if (!place) continue;
      const double number = sheet_.rowCheck(*place).number;
      view.checks.push_back({.id = list.checks[check].id,
                             .name = sheet_.rollableRows().all()[*place].label,
                             .label = unlessEmpty(list.checks[check].label),
                             .number = number,
                             .text = engine::checkValueText(ruleset_, number),
                             .inPlay = inPlay(Kind::Row, *place, number)});
    }
    for (const engine::Pool& pool : sheet_.pools()) {
      if (!pool.declared && pool.list == listAt && pool.row == at) view.pool = pool.key;
    }
    return view;
  }

  [[nodiscard]] std::optional<std::string> heading(Index listAt, Index row) const {
    const auto& list = rules_.lists[listAt];
    const auto& [tab, column, labels, mark] = list.display;
    if (!column) return std::nullopt;
    const double value = engine::numberCell(list.columns[*column], sheet_.cell(listAt, row, *column));
    const bool hasLabel = value >= 0 && value < static_cast<double>(labels.size()) && value == std::floor(value);
    return hasLabel ? labels[static_cast<std::size_t>(value)] : text::numberText(value);
  }

  const ruleset::Ruleset& ruleset_;
  const engine::Sheet& sheet_;
  const ruleset::Sheet& rules_;
  Offers offers_;
};

}  // namespace

ValueRules valueRulesOf(const engine::Sheet& sheet, const ruleset::TypedValue& rules, double max, Offers offers) {
  using enum ruleset::FieldType;
  const auto offered = [&]<class Items>(const Items& all) { return offers == Offers::Listed ? all : Items(); };
  ValueRules view{.named = namesOf(rules), .blank = rules.blank};
  if (rules.type == Number) view.typed = ValueRules::Number{.min = rules.min, .max = max, .integer = rules.integer};
  if (rules.type == Dice) view.typed = ValueRules::Dice{.maxLength = rules.maxLength, .example = rules.example};
  if (rules.type == Enum) view.typed = ValueRules::Enum{offered(rules.values)};
  if (rules.type == Text || rules.type == LongText) {
    view.typed =
        ValueRules::Text{.type = rules.type == Text ? ValueRules::Text::Type::Text : ValueRules::Text::Type::Longtext,
                         .maxLength = rules.maxLength,
                         .suggestions = offered(rules.suggestions),
                         .pick = rules.pick.transform([&](const auto& pick) { return sheet.read(pick); })};
  }
  return view;
}

SheetView sheetViewOf(const ruleset::Ruleset& rules, const engine::Character& character, Offers offers) {
  const ruleset::Sheet& own = character.sheet.rules();
  const auto tierOf = [&](Index tier) { return namesOf(own.tiers[tier]); };
  return {.name = character.name,
          .sections = Sections(rules, character.sheet, offers).all(),
          .live = liveViewOf(character.sheet),
          .rests = &own == &rules.sheet ? each(rules.rests, namesOf) : std::vector<Named>(),
          .skillTiers = each(own.skillTiers, tierOf),
          .saveTiers = each(own.saveTiers, tierOf),
          .bonusRange = {own.bonusMin, own.bonusMax},
          .practiceLabel = own.progress ? unlessEmpty(own.progress->label) : std::nullopt};
}

}  // namespace bombowa::view
