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
  /// Makes a name whose errors get the JSON pointer of `owner`.
  Name(const Node& node, const Node& owner) : text(node.string()), spot(node.spotIn(owner)), sound(node) {}
  /// The key of a map's entry.
  [[nodiscard]] static Name keyOf(const Node& entry) {
    Name name(entry);
    name.text = entry.key();
    name.spot = entry.keySpot();
    return name;
  }
};

/// State shared by the cross-reference rules. It reports problems, and tracks declarations that are too faulty to rely
/// on.
class Context {
 public:
  Context(Marks& marks, Findings& findings, NameLog* names = nullptr)
      : marks_(&marks), findings_(&findings), names_(names) {}

  [[nodiscard]] Findings& findings() const { return *findings_; }
  [[nodiscard]] Node root() const { return {*marks_, marks_->root()}; }
  [[nodiscard]] Node nodeAt(text::Span span) const { return {*marks_, marks_->valueAt(span)}; }

  Diagnostic* report(const Phrase& problem, const Spot& spot);
  /// Reports a problem, unless the node is neither sound nor absent because of an earlier mistake.
  Diagnostic* report(const Phrase& problem, const Node& node);
  /// Reports `member` if it is present. Its key becomes the message's first argument.
  void refuseKey(const Message<2>& problem, const Node& member, std::string_view other = {});

  /// These limit checks pass if the node is not a sound number. `limitName` says where the limit comes from.
  bool requireAtMost(const Node& node, double limit, std::string_view limitName);
  bool requireAtLeast(const Node& node, double limit, std::string_view limitName);
  bool requireBelow(const Node& node, double limit, std::string_view limitName);

  /// Reports each element, or each element's `key`, that equals an earlier one. With `blameList`, the diagnostic gets
  /// the list's JSON pointer.
  void reportRepeats(const Message<1>& problem, const Node& list, std::string_view key = {}, bool blameList = false);

  /// Runs `read`. If `lenient` is true, its errors become warnings, because Marinara does not check that part.
  template <class Read>
  void leniently(bool lenient, const Read& read) {
    const bool before = std::exchange(lenient_, lenient_ || lenient);
    read();
    lenient_ = before;
  }

  /// Runs `read` for an override. A fault found outside the override's `set` is attributed to the override, unless the
  /// base resolution already has it.
  template <class Read>
  void inheriting(const Node& set, const Read& read) {
    set_ = set.json();
    read();
    set_ = {};
  }

  /// Adds one declaration for each element, with its id and label. The table must not move in memory afterwards.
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

  /// Marks the table as incomplete, so that no name is reported as missing from it.
  void leaveOpen(const void* table) { damage_[table].open = true; }
  [[nodiscard]] bool isDamaged(const void* table) const { return damage_.contains(table); }

  /// Marks a declaration whose type or values are faulty, so that every use of it is accepted.
  void distrust(const Declaration& declaration) { distrusted_.insert(&declaration); }
  [[nodiscard]] bool trusts(const Declaration& declaration) const { return !distrusted_.contains(&declaration); }

  /// Looks a name up in the table and reports it if unknown. `sort` is the key under which the table is written.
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

  /// Looks a name up among the values of an enum or a state.
  std::optional<Index> resolveValue(const Name& name, const Declaration& owner, const std::vector<Choice>& values);

  /// Returns whether names are being logged for an editor. resolve() and resolveValue() do their own logging, so their
  /// callers need not use the functions below.
  [[nodiscard]] bool logsNames() const { return names_ != nullptr; }
  /// Logs that the name refers to the declaration whose id is at that span or, with `isValue`, to one of its values.
  void noteUse(const Name& name, text::Span declaration, bool isValue = false);
  /// Whether the editor wants to know what could be written in this name's place.
  [[nodiscard]] bool isAsked(const Name& name) const { return logsNames() && name.text == NameLog::kHole; }
  void offer(const Name& name, std::string_view id, std::string_view label = {});
  /// Removes each suggestion for this name for which `fits(id)` is false.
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
  /// Returns false if this unknown name would not be reported, which saves searching the table.
  [[nodiscard]] bool isWorthReporting(const Name& name, const void* table) const;
  /// Reports an unknown name. `labelled` is the id of a declaration that has this name as its label, if there is one.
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
