#include "assist/symbols.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "assist/describe.h"
#include "report/arguments.h"

namespace bombowa::ruleset::assist {
namespace {

using json::unquoted;

/// Finds a symbol in the repaired texts, and returns its positions in the texts as typed.
class SymbolFinder {
 public:
  explicit SymbolFinder(std::span<const Source> sources) : sources_(sources), logs_(sources.size()) {
    for (std::size_t index = 0; index < sources.size(); ++index) {
      drafts_.push_back(Draft::of(sources[index].text));
      if (drafts_.back()) static_cast<void>(sources[index].check(drafts_.back()->text(), &logs_[index]));
    }
  }

  std::optional<Symbol> at(std::size_t source, std::size_t offset) {
    if (!drafts_.front() || !drafts_[source]) return std::nullopt;
    json::Value declaration = declarationAt(source, drafts_[source]->inward(offset));
    if (!declaration.isString()) return std::nullopt;
    declaration = originOf(declaration);
    Symbol symbol{.name = std::string(declaration.string()),
                  .label = std::string(declaration.parent()["label"].string())};
    gatherUses(declaration, symbol);
    for (std::size_t index = 0; index < drafts_.size(); ++index) {
      if (drafts_[index]) gatherDoubtful(index, symbol);
    }
    return symbol;
  }

 private:
  using Position = std::pair<std::size_t, std::uint32_t>;  // A source's index and an offset in it.
  struct Member {
    text::Span span;
    std::string_view name;
    bool byLabel = false;
  };

  [[nodiscard]] json::Value declarationOf(const NameLog::Use& use) const {
    const json::Value id = valueAround(drafts_.front()->root(), use.declaration.begin + 1);
    if (!use.isValue) return id;
    const json::Value values = id.parent()["values"];
    const auto found = std::ranges::find(values, use.name, &json::Value::string);
    return found == values.end() ? json::Value() : *found;
  }

  /// Follows a declaration to its origin. An enum's value can stand for an ability, and a filter's word for an enum's
  /// value.
  [[nodiscard]] json::Value originOf(json::Value declaration) const {
    constexpr int kLongestWay = 3;
    for (int step = 0; step < kLongestWay; ++step) {
      for (const NameLog::Use& use : logs_.front().uses) {
        if (use.span != unquoted(declaration.span()) || declaration.key() == "id") continue;
        if (const json::Value next = declarationOf(use); next.string() == declaration.string()) declaration = next;
      }
    }
    return declaration;
  }

  [[nodiscard]] bool declares(std::size_t source, json::Value value) const {
    if (source != 0 || !value.isString() || describe(*sources_[0].shape, value).shape == nullptr) return false;
    return value.key() == "id" ? value.parent().parent().isArray()
                               : value.parent().isArray() && value.parent().key() == "values";
  }

  [[nodiscard]] json::Value declarationAt(std::size_t source, std::uint32_t offset) const {
    const auto& uses = logs_[source].uses;
    auto use = std::ranges::find_if(uses, [&](const NameLog::Use& each) { return touches(each.span, offset); });
    if (use == uses.end()) {
      use = std::ranges::find_if(
          uses, [&](const NameLog::Use& each) { return offset + 1 == each.span.begin || offset == each.span.end + 1; });
    }
    if (use != uses.end() && declarationOf(*use).string() == use->name) return declarationOf(*use);
    const json::Value value = valueAround(drafts_[source]->root(), offset);
    return declares(source, value) && touches(value.span(), offset) ? value : json::Value();
  }

  [[nodiscard]] Mention mention(std::size_t source, text::Span span) const {
    const Draft& draft = *drafts_[source];
    return {.source = source, .span = draft.outward(span), .path = keyPath(valueAround(draft.root(), span.begin))};
  }

  /// Adds every name that is linked to one of `members`. `stem` becomes the shortest of their names.
  void followLinks(std::map<Position, Member>& members, std::string_view& stem) {
    for (std::size_t source = 0; source < logs_.size(); ++source) {
      for (const NameLog::Use& use : logs_[source].uses) {
        if (!use.name.ends_with(stem) && !stem.ends_with(use.name)) continue;
        const Position from{source, use.span.begin};
        explained_.insert(from);
        const Position to{0, (use.isValue ? declarationOf(use).span() : use.declaration).begin + 1};
        if (members.contains(to)) {
          members.emplace(from, Member{.span = use.span, .name = use.name, .byLabel = use.byLabel});
          if (use.name.size() < stem.size()) stem = use.name;
        } else if (const json::Value target = members.contains(from) ? declarationOf(use) : json::Value()) {
          members.emplace(to, Member{.span = unquoted(target.span()), .name = target.string()});
        }
      }
    }
  }

  void gatherUses(json::Value declaration, Symbol& symbol) {
    const Position start{0, declaration.span().begin + 1};
    std::string_view stem = declaration.string();
    std::map<Position, Member> members{{start, {.span = unquoted(declaration.span()), .name = stem}}};
    for (std::size_t known = 0; std::exchange(known, members.size()) < members.size();) followLinks(members, stem);
    for (const auto& [position, member] : members) {
      Mention& added = position == start ? symbol.declaration : symbol.uses.emplace_back();
      added = mention(position.first, member.span);
      added.prefix = member.name.substr(0, member.name.size() - stem.size());
      added.byLabel = member.byLabel;
      explained_.insert(position);
    }
  }

  /// Returns whether the format allows a string of this shape to be a name.
  static bool mayBeName(const format::Shape* shape) {
    return shape == nullptr || std::ranges::any_of(optionsOf(*shape), [](const format::Shape* option) {
             const bool isText = option->form == format::Form::Text && option->rule != format::TextRule::PromptSafe;
             return isText || option->form == format::Form::Anything;
           });
  }

  void gatherDoubtful(std::size_t source, Symbol& symbol) const {
    const format::Shape& root = *sources_[source].shape;
    const auto add = [&](text::Span token) {
      if (explained_.contains({source, token.begin + 1})) return;
      symbol.doubtful.emplace_back(mention(source, unquoted(token))).prefix = symbol.declaration.prefix;
    };
    forEachWithin(drafts_[source]->root(), [&](json::Value value) {
      if (value.key() == symbol.name && describe(root, value).key == nullptr) add(value.keySpan());
      if (value.string() != symbol.name || !value.isString() || value.key() == "$comment") return;
      if (value.parent().parent() && !declares(source, value) && mayBeName(describe(root, value).shape))
        add(value.span());
    });
  }

  std::span<const Source> sources_;
  std::vector<std::optional<Draft>> drafts_;
  std::vector<NameLog> logs_;
  std::set<Position> explained_;
};

}  // namespace

SymbolLookUp symbolsIn(std::span<const Source> sources) {
  return std::bind_front(&SymbolFinder::at, std::make_shared<SymbolFinder>(sources));
}

}  // namespace bombowa::ruleset::assist
