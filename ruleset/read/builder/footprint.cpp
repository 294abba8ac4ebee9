#include "read/builder/footprint.h"

namespace bombowa::ruleset::builder {

using Part = Footprint::Part;

void Footprint::add(Part part, Index index) {
  // A sheet with too many values to fit here already has an error.
  if (index < kRoomForEachPart) bits_[(static_cast<Index>(part) * kRoomForEachPart) + index] = true;
}

void Footprint::addEach(Part part, const std::vector<Index>& indexes) {
  for (const Index index : indexes) add(part, index);
}

void Footprint::addFirst(Part part, Index count) {
  for (Index index = 0; index < count; ++index) add(part, index);
}

void Footprint::add(const Sheet& sheet, const Target& target) {
  const auto addNamed = [&](Part part, const auto& table) {
    if (const auto index = table.find(target.id)) add(part, *index);
  };
  if (target.kind == Target::Kind::Ability) {
    addNamed(Part::Ability, sheet.abilities);
  } else if (target.kind == Target::Kind::Field) {
    addNamed(Part::Field, sheet.fields);
  } else {
    addNamed(Part::Skill, sheet.skills);
    addNamed(Part::Save, sheet.saves);
  }
}

std::string_view Footprint::sharedId(const Sheet& sheet, const Footprint& other) const {
  Index bit = 0;
  while (!bits_[bit] || !other.bits_[bit]) ++bit;
  const Index index = bit % kRoomForEachPart;
  switch (static_cast<Part>(bit / kRoomForEachPart)) {
    case Part::Ability: return sheet.abilities[index].id;
    case Part::List: return sheet.lists[index].id;
    case Part::Save: return sheet.saves[index].id;
    case Part::Skill: return sheet.skills[index].id;
    case Part::Field: break;
  }
  return sheet.fields[index].id;
}

Footprint Reads::of(const ValueRef& ref) {
  while (ref.kind != RefKind::Const && derived_.size() < sheet_->derived.size()) {
    const Derived& derived = sheet_->derived[derived_.size()];
    Footprint read;
    const bool isTable = derived.op == DerivedOp::EnumTable || derived.op == DerivedOp::WordsTable;
    if (isTable && !derived.fromState && derived.source < sheet_->fields.size()) read.add(Part::Field, derived.source);
    for (const ValueRef& operand : derived.of) addTo(read, operand);
    derived_.push_back(read);
  }
  Footprint read;
  addTo(read, ref);
  return read;
}

void Reads::addTo(Footprint& read, const ValueRef& ref) const {
  switch (ref.kind) {
    case RefKind::Field: read.add(Part::Field, ref.index); break;
    case RefKind::Derived:
      if (ref.index < derived_.size()) read.add(derived_[ref.index]);
      break;
    case RefKind::AbilityScore:
    case RefKind::AbilityMod: read.add(Part::Ability, ref.index); break;
    case RefKind::AbilityModFromField:
      read.add(Part::Field, ref.index);
      read.addFirst(Part::Ability, sheet_->abilities.size());
      break;
    case RefKind::SkillMod:
      read.add(Part::Skill, ref.index);
      addSkillNeeds(read, sheet_->skills[ref.index]);
      break;
    case RefKind::SaveMod:
      read.add(Part::Save, ref.index);
      addSkillNeeds(read, sheet_->saves[ref.index]);
      break;
    case RefKind::ListSum: read.add(Part::List, ref.listSum->list); break;
    default: break;
  }
}

// The recursion is one level deep, because neither a cap nor the proficiency bonus can read a skill.
void Reads::addSkillNeeds(Footprint& read, const Skill& skill) const {
  read.addFirst(Part::Ability, sheet_->abilities.size());
  if (skill.cap) addTo(read, *skill.cap);
  if (sheet_->proficiencyBonus) addTo(read, *sheet_->proficiencyBonus);
}

}  // namespace bombowa::ruleset::builder
