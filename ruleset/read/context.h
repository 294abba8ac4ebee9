#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "check/findings.h"
#include "check/node.h"
#include "model/values.h"
#include "read/name_log.h"
#include "text/strings.h"

namespace bombowa::ruleset {

/// A use of an id or of an enum's value.
struct Name {
  std::string_view text;
  Spot spot;
  bool sound = false;

  Name(const Node& node) : text(node.string()), spot(node.spot()), sound(node) {}
  /// Reported with the pointer of `owner`.
  Name(const Node& node, const Node& owner) : text(node.string()), spot(node.spotIn(owner)), sound(node) {}
  /// The key of a map's entry.
  [[nodiscard]] static Name keyOf(const Node& entry) {
    Name name(entry);
    name.text = entry.key();
    name.spot = entry.keySpot();
    return name;
  }
};

/// What the cross-reference rules share: how they report, and which declarations are too damaged to build on.
class Context {
 public:
  Context(Marks& marks, Findings& findings, NameLog* names = nullptr)
      : marks_(&marks), findings_(&findings), names_(names) {}

  [[nodiscard]] Findings& findings() const { return *findings_; }
  [[nodiscard]] Node root() const { return {*marks_, marks_->root()}; }
  [[nodiscard]] Node nodeAt(text::Span span) const { return {*marks_, marks_->valueAt(span)}; }

  Diagnostic* report(const Phrase& problem, const Spot& spot);
  /// Says nothing of a node that is neither sound nor absent.
  Diagnostic* report(const Phrase& problem, const Node& node);
  /// Reports a key that may not be there, if it is. The key is the first argument.
  void refuseKey(const Message<2>& problem, const Node& member, std::string_view other = {});

  /// Each holds when the node is no sound number. `limitName` says where the limit comes from.
  bool requireAtMost(const Node& node, double limit, std::string_view limitName);
  bool requireAtLeast(const Node& node, double limit, std::string_view limitName);
  bool requireBelow(const Node& node, double limit, std::string_view limitName);

  /// Reports each element, or each element's `key`, that equals an earlier one. With `blameList`, the list's pointer.
  void reportRepeats(const Message<1>& problem, const Node& list, std::string_view key = {}, bool blameList = false);

  /// While `read` runs, errors are only warnings if `lenient`: Marinara does not look at that part.
  template <class Read>
  void leniently(bool lenient, const Read& read) {
    const bool before = std::exchange(lenient_, lenient_ || lenient);
    read();
    lenient_ = before;
  }

  /// While `read` runs, a fault outside this override's `set` is one that the override brings about, unless the base
  /// has it already.
  template <class Read>
  void inheriting(const Node& set, const Read& read) {
    set_ = set.json();
    read();
    set_ = {};
  }

  /// Adds one declaration for each element, with its id and label. The table must then stay where it is.
  template <class T>
  void declare(Declared<T>& table, const Node& list) {
    beginDeclaring(&table, list);
    table.reserve(list.size());
    for (const Node element : list) {
      T item;
      readDeclaration(item, element, &table);
      const std::optional<Index> earlier = table.find(item.id);
      table.add(std::move(item));
      if (earlier) reportDuplicate(element, list, table[*earlier], &table);
    }
  }

  /// Any name may have been meant to be in this table.
  void leaveOpen(const void* table) { damage_[table].open = true; }
  [[nodiscard]] bool isDamaged(const void* table) const { return damage_.contains(table); }

  /// A declaration whose type or values are in doubt fits every use.
  void distrust(const Declaration& declaration) { distrusted_.insert(&declaration); }
  [[nodiscard]] bool trusts(const Declaration& declaration) const { return !distrusted_.contains(&declaration); }

  /// `sort` is the key under which the table's declarations stand.
  template <class T>
  std::optional<Index> resolve(const Name& name, const Declared<T>& table, std::string_view sort) {
    if (!name.sound) return std::nullopt;
    if (isAsked(name)) {
      for (const T& item : table) offer(name, item.id, item.label);
    }
    if (const auto index = table.find(name.text)) {
      noteUse(name, table[*index].where);
      return index;
    }
    if (!isWorthReporting(name, &table)) return std::nullopt;
    std::vector<std::string_view> ids;
    std::string_view labelled;
    for (const T& item : table) {
      ids.push_back(item.id);
      if (labelled.empty() && text::equalIgnoringAsciiCase(item.label, name.text)) labelled = item.id;
    }
    reportUnknown(name, std::move(ids), sort, &table, labelled);
    return std::nullopt;
  }

  template <class T>
  std::vector<Index> resolveEach(const Node& names, const Declared<T>& table, std::string_view sort) {
    std::vector<Index> indexes;
    for (const Node name : names) {
      if (const auto index = resolve(name, table, sort)) indexes.push_back(*index);
    }
    return indexes;
  }

  /// One of the values of an enum or a state.
  std::optional<Index> resolveValue(const Name& name, const Declaration& owner, const std::vector<Choice>& values);

  /// Whether an editor is listening. `resolve` and `resolveValue` tell it all that follows by themselves.
  [[nodiscard]] bool logsNames() const { return names_ != nullptr; }
  /// The name stands for the declaration whose id is there, or with `isValue` for one of its values.
  void noteUse(const Name& name, text::Span declaration, bool isValue = false);
  /// Whether the editor wants to know what could be written in this name's place.
  [[nodiscard]] bool isAsked(const Name& name) const { return logsNames() && name.text == NameLog::kHole; }
  void offer(const Name& name, std::string_view id, std::string_view label = {});
  /// Takes back each offer for this name that `fits(id)` refuses.
  template <class Fits>
  void narrowOffers(const Name& name, const Fits& fits) {
    if (isAsked(name)) std::erase_if(names_->offers, [&](const NameLog::Offer& each) { return !fits(each.name); });
  }

 private:
  struct Damage {
    bool open = false;
    bool hasNameless = false;
    std::vector<std::string> likelyIds;  ///< What the damaged declarations were probably meant to be called.
  };

  void beginDeclaring(const void* table, const Node& list);
  void readDeclaration(Declaration& declaration, const Node& element, const void* table);
  void reportDuplicate(const Node& element, const Node& list, const Declaration& earlier, const void* table);
  /// False when nothing would be said of this unknown name, so that the table need not be gone through.
  [[nodiscard]] bool isWorthReporting(const Name& name, const void* table) const;
  /// `labelled` is the id of a declaration that has the name for its label, if there is one.
  void reportUnknown(const Name& name, std::vector<std::string_view> ids, std::string_view sort, const void* table,
                     std::string_view labelled);
  Diagnostic* reportInherited(const Phrase& problem, const Spot& spot);

  Marks* marks_;
  Findings* findings_;
  NameLog* names_;
  bool lenient_ = false;
  json::Value set_;
  std::unordered_map<const void*, Damage> damage_;
  std::unordered_set<const Declaration*> distrusted_;
};

/// Calls `read(declaration, element)` for a table and the list from which it was declared.
template <class Table, class Read>
void forEachDeclared(Table& table, const Node& list, const Read& read) {
  Index index = 0;
  for (const Node element : list) read(table[index++], element);
}

[[nodiscard]] std::vector<std::string> stringsOf(const Node& list);
[[nodiscard]] std::optional<Scalar> scalarOf(const Node& node);

}  // namespace bombowa::ruleset
