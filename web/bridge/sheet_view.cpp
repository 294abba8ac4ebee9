#include "bridge/sheet_view.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "catalogs/scaling.h"
#include "sheet/display.h"
#include "sheet/indexed_build.h"
#include "sheet/rollable_rows.h"
#include "sheet/stored_json.h"
#include "sheet/totals.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

using ruleset::FieldType;
using ruleset::Index;
using Section = std::optional<Index>;

std::optional<std::string_view> unlessEmpty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional{text};
}

/// Writes the lasting half of a sheet, section by section.
class SectionWriter {
 public:
  SectionWriter(json::Writer& out, const ruleset::Ruleset& rules, const engine::Sheet& sheet, Offers offers)
      : out_(out), ruleset_(rules), sheet_(sheet), rules_(sheet.rules()), offers_(offers) {}

  void writeAll() {
    out_.beginArray();
    for (Index at = 0; at < rules_.sections.size(); ++at) write(at);
    write(std::nullopt);
    out_.endArray();
  }

 private:
  template <class Declared>
  [[nodiscard]] bool isShownIn(Section section, const Declared& declared) const {
    if constexpr (requires { declared.hideWhen; }) {
      if (sheet_.hides(declared.hideWhen)) return false;
    }
    return declared.section == section;
  }

  template <class Declarations, class WriteMembers>
  void writeShown(Section section, std::string_view key, const Declarations& all, const WriteMembers& writeMembers) {
    writeEach(out_.key(key), all, [&](Index at) { return isShownIn(section, all[at]); }, writeMembers);
  }

  void write(Section section) {
    const auto showsAny = [&](const auto&... groups) {
      return (std::ranges::any_of(groups, [&](const auto& declared) { return isShownIn(section, declared); }) || ...);
    };
    if (!showsAny(rules_.abilities, rules_.skills, rules_.saves, rules_.fields, rules_.derived, rules_.lists)) return;
    const engine::Numbers& numbers = sheet_.numbers();
    out_.beginObject();
    if (section) {
      writeNames(out_, rules_.sections[*section]);
    } else {
      out_.key("id").null().key("label").null();
    }
    writeShown(section, "abilities", rules_.abilities,
               [&](Index at) { writeAbility(rules_.abilities[at], numbers.abilities[at]); });
    writeShown(section, "skills", rules_.skills, [&](Index at) { writeSkill(rules_.skills[at], numbers.skills[at]); });
    writeShown(section, "saves", rules_.saves, [&](Index at) { writeSkill(rules_.saves[at], numbers.saves[at]); });
    writeShown(section, "fields", rules_.fields, [&](Index at) { writeField(at); });
    writeShown(section, "derived", rules_.derived, [&](Index at) {
      const auto asText = rules_.derived[at].showsSign ? text::signedNumberText : text::numberText;
      out_.member("value", numbers.derived[at]).member("text", asText(numbers.derived[at]));
    });
    writeShown(section, "lists", rules_.lists, [&](Index at) { writeList(at); });
    out_.endObject();
  }

  void writeAbility(const ruleset::Ability& ability, const engine::AbilityValue& value) {
    out_.member("short", unlessEmpty(ability.shortLabel)).member("score", value.score);
    out_.member("modifier", value.modifier).member("text", engine::checkValueText(ruleset_, value.modifier));
    out_.member("min", ability.min).member("max", ability.max).member("computed", !ability.value.empty());
  }

  void writeSkill(const ruleset::Skill& skill, const engine::SkillValue& value) {
    using Rule = ruleset::Untrained::Rule;
    constexpr std::array<std::string_view, 4> kRuleNames{"normal", "add", "harder", "refuse"};
    const Rule rule = value.tier == 0 ? skill.untrained.rule : Rule::Normal;
    out_.member("ability", skill.ability.transform([&](Index at) { return rules_.abilities[at].label; }));
    writeNamed(out_.key("tier"), rules_.tiers[value.tier]);
    out_.member("trained", value.tier != 0).member("number", value.number);
    out_.member("text", rule == Rule::Refuse ? "—" : engine::checkValueText(ruleset_, value.number));
    out_.key("parts").object([&] {
      out_.member("ability", value.ability).member("training", value.training);
      out_.member("bonus", value.bonus).member("untrained", value.untrained);
    });
    out_.member("uncapped", value.uncapped).member("cap", value.cap);
    out_.member("untrained", kRuleNames[static_cast<std::size_t>(rule)]);
  }

  void writeField(Index at) {
    const ruleset::Field& field = rules_.fields[at];
    writeValueRules(out_, sheet_, field, engine::fieldCeiling(sheet_, at), offers_);
    engine::writeScalar(out_.key("value"), sheet_.field(at));
    out_.member("text", engine::valueText(field, sheet_.field(at)));
    const bool isPartys = &rules_ != &ruleset_.sheet;
    out_.member("computed", isPartys && std::ranges::contains(ruleset_.party->fromMembers, at,
                                                              &ruleset::Party::FromMembers::field));
  }

  void writeList(Index at) {
    const ruleset::List& list = rules_.lists[at];
    out_.member("maxItems", list.maxItems).member("tab", unlessEmpty(list.display.tab));
    const auto idOf = [&](Index column) { return list.columns[column].id; };
    out_.member("markColumn", list.display.markColumn.transform(idOf));
    out_.member("poolColumn", list.pools.transform([&](const auto& pools) { return idOf(pools.maxColumn); }));
    out_.member("byColumn", list.display.byColumn.transform(idOf)).member("rolls", !list.checks.empty());
    writeEach(
        out_.key("columns"), list.columns, [](Index) { return true; },
        [&](Index columnAt) {
          const ruleset::Column& column = list.columns[columnAt];
          writeValueRules(out_, sheet_, column, column.max, offers_);
          out_.member("required", column.required).member("computed", !column.sum.empty());
          out_.member("rolls", column.roll.has_value());
        });
    out_.key("rows").beginArray();
    for (Index row = 0; row < sheet_.rowCount(at); ++row) out_.object([&] { writeRow(at, row); });
    out_.endArray();
  }

  void writeCell(const ruleset::Column& column, const ruleset::Scalar* stored) {
    if (const ruleset::Scalar* cell = engine::cellOrDefault(column, stored)) {
      engine::writeScalar(out_.member("text", engine::valueText(column, *cell)).key("value"), *cell);
    } else {
      out_.member("text", "").key("value").null();
    }
  }

  [[nodiscard]] std::optional<std::string> headingOf(Index listAt, Index row) const {
    const auto& list = rules_.lists[listAt];
    const auto& [tab, column, labels, mark] = list.display;
    if (!column) return std::nullopt;
    const double value = engine::numberCell(list.columns[*column], sheet_.cell(listAt, row, *column));
    const bool hasLabel = value >= 0 && value < static_cast<double>(labels.size()) && value == std::floor(value);
    return hasLabel ? labels[static_cast<std::size_t>(value)] : text::numberText(value);
  }

  void writeRowCheck(const ruleset::RowCheck& declared, Index place) {
    const double number = sheet_.rowCheck(place).number;
    out_.object([&] {
      out_.member("id", declared.id).member("name", sheet_.rollableRows().all()[place].label);
      out_.member("label", unlessEmpty(declared.label));
      out_.member("number", number).member("text", engine::checkValueText(ruleset_, number));
    });
  }

  void writeRow(Index listAt, Index row) {
    const ruleset::List& list = rules_.lists[listAt];
    out_.key("cells").beginArray();
    for (Index column = 0; column < list.columns.size(); ++column) {
      out_.object([&] {
        writeCell(list.columns[column], sheet_.cell(listAt, row, column));
        out_.member("scaled", engine::scalingOf(rules_, listAt, sheet_.storedRow(listAt, row), column) != nullptr);
      });
    }
    out_.endArray();
    out_.key("checks").beginArray();
    for (Index check = 0; check < list.checks.size(); ++check) {
      if (const auto place = sheet_.rollableRows().find(listAt, row, check)) writeRowCheck(list.checks[check], *place);
    }
    out_.endArray();
    const auto pool = std::ranges::find_if(sheet_.pools(), [&](const engine::Pool& candidate) {
      return !candidate.declared && candidate.list == listAt && candidate.row == row;
    });
    out_.member("pool", unlessEmpty(pool == sheet_.pools().end() ? std::string_view() : pool->key));
    out_.member("heading", headingOf(listAt, row));
  }

  json::Writer& out_;
  const ruleset::Ruleset& ruleset_;
  const engine::Sheet& sheet_;
  const ruleset::Sheet& rules_;
  Offers offers_;
};

}  // namespace

void writeValueRules(json::Writer& out, const engine::Sheet& sheet, const ruleset::TypedValue& rules, double max,
                     Offers offers) {
  constexpr std::array<std::string_view, 6> kTypeNames{"number", "text", "longtext", "boolean", "enum", "dice"};
  const auto offered = [&](const auto& all) { return std::span(all).first(offers == Offers::Listed ? all.size() : 0); };
  out.member("type", kTypeNames[static_cast<std::size_t>(rules.type)]);
  engine::writeScalar(out.key("blank"), rules.blank);
  switch (rules.type) {
    case FieldType::Number: out.member("min", rules.min).member("max", max).member("integer", rules.integer); break;
    case FieldType::Text:
    case FieldType::LongText:
      out.member("maxLength", rules.maxLength).key("suggestions").array(offered(rules.suggestions));
      out.member("pick", rules.pick.transform([&](const auto& pick) { return sheet.read(pick); }));
      break;
    case FieldType::Dice: out.member("maxLength", rules.maxLength).member("example", rules.example); break;
    case FieldType::Enum: writeChoices(out.key("values"), offered(rules.values)); break;
    case FieldType::Boolean: break;
  }
}

json::Writer& writeNames(json::Writer& out, const ruleset::Declaration& declared) {
  return out.member("id", declared.id).member("label", declared.label);
}

void writeNamed(json::Writer& out, const ruleset::Declaration& declared) {
  out.object([&] { writeNames(out, declared); });
}

void writeChoices(json::Writer& out, std::span<const ruleset::Choice> choices) {
  out.array(choices, [&](const ruleset::Choice& choice) {
    out.object([&] { out.member("value", choice.value).member("label", choice.label); });
  });
}

void writeSheetView(json::Writer& out, const ruleset::Ruleset& rules, const engine::Character& character,
                    Offers offers) {
  const ruleset::Sheet& sheetRules = character.sheet.rules();
  const auto writeTier = [&](Index tier) { writeNamed(out, sheetRules.tiers[tier]); };
  out.object([&] {
    SectionWriter(out.member("name", character.name).key("sections"), rules, character.sheet, offers).writeAll();
    writeLiveMembers(out, character.sheet);
    const bool canRest = &sheetRules == &rules.sheet;
    writeEach(out.key("rests"), rules.rests, [&](Index) { return canRest; }, [](Index) {});
    out.key("skillTiers").array(sheetRules.skillTiers, writeTier);
    out.key("saveTiers").array(sheetRules.saveTiers, writeTier);
    out.key("bonusRange").object([&] { out.member("min", sheetRules.bonusMin).member("max", sheetRules.bonusMax); });
  });
}

}  // namespace bombowa::bridge
