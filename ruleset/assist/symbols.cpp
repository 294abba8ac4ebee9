#include "assist/symbols.h"

#include <algorithm>
#include <set>

#include "assist/describe.h"
#include "json/tokens.h"
#include "report/arguments.h"

namespace bombowa::ruleset::assist {
namespace {

text::Span unquoted(text::Span token) { return {.begin = token.begin + 1, .end = token.end - 1}; }

/// Finds a symbol in the mended texts, and gives its places in the typed ones.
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
    Symbol symbol{.name = std::string(declaration.string())};
    // An enum's value can itself stand for an ability.
    for (const NameLog::Use& use : logs_.front().uses) {
      if (use.name == symbol.name && use.span == unquoted(declaration.span())) declaration = declarationOf(use);
    }
    symbol.label = declaration.parent()["label"].string();
    symbol.declaration = mention(0, unquoted(declaration.span()));
    gatherUses(declaration, symbol);
    for (std::size_t index = 0; index < drafts_.size(); ++index) {
      if (drafts_[index]) gatherDoubtful(index, symbol);
    }
    return symbol;
  }

 private:
  using Position = std::pair<std::size_t, std::uint32_t>;  // a source and an offset

  [[nodiscard]] json::Value declarationOf(const NameLog::Use& use) const {
    const json::Value id = valueAround(drafts_.front()->root(), use.declaration.begin + 1);
    if (!use.isValue) return id;
    const json::Value values = id.parent()["values"];
    const auto found = std::ranges::find(values, use.name, &json::Value::string);
    return found == values.end() ? json::Value() : *found;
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
    if (use != uses.end()) return declarationOf(*use);
    const json::Value value = valueAround(drafts_[source]->root(), offset);
    return declares(source, value) && touches(value.span(), offset) ? value : json::Value();
  }

  [[nodiscard]] Mention mention(std::size_t source, text::Span span) const {
    const Draft& draft = *drafts_[source];
    return {.source = source, .span = draft.outward(span), .path = keyPath(valueAround(draft.root(), span.begin))};
  }

  void gatherUses(json::Value declaration, Symbol& symbol) {
    std::set<Position> members{{0, unquoted(declaration.span()).begin}};
    // The second round finds the uses of enum values that the first found to stand for it.
    for (int round = 0; round < 2; ++round) {
      for (std::size_t source = 0; source < logs_.size(); ++source) {
        for (const NameLog::Use& use : logs_[source].uses) {
          if (use.name != symbol.name) continue;
          explained_.emplace(source, use.span.begin);
          const std::uint32_t target = (use.isValue ? declarationOf(use).span() : use.declaration).begin + 1;
          if (members.contains({0, target}) && members.emplace(source, use.span.begin).second) {
            symbol.uses.push_back(mention(source, use.span));
          }
        }
      }
    }
    std::ranges::sort(symbol.uses, {}, [](const Mention& use) { return Position(use.source, use.span.begin); });
  }

  /// Whether the description leaves it open that a text of this shape is a name.
  static bool mayBeName(const format::Shape* shape) {
    return shape == nullptr || std::ranges::any_of(optionsOf(*shape), [](const format::Shape* option) {
             const bool isText = option->form == format::Form::Text && option->rule != format::TextRule::PromptSafe;
             return isText || option->form == format::Form::Anything;
           });
  }

  void gatherDoubtful(std::size_t source, Symbol& symbol) const {
    const format::Shape& root = *sources_[source].shape;
    const auto add = [&](text::Span token) {
      if (!explained_.contains({source, token.begin + 1})) symbol.doubtful.push_back(mention(source, unquoted(token)));
    };
    forEachWithin(drafts_[source]->root(), [&](json::Value value) {
      if (value.key() == symbol.name && describe(root, value).key == nullptr) add(value.keySpan());
      if (source > 0 && value.isString()) {
        // A tag in an arena file names things between escaped quotes.
        const std::string_view written = json::slice(drafts_[source]->text(), value.span());
        const std::string attribute = "=\\\"" + symbol.name + "\\\"";
        for (std::size_t at = written.find(attribute); at != written.npos; at = written.find(attribute, at + 1)) {
          add(json::spanFrom(value.span().begin + at + 2, value.span().begin + at + attribute.size() - 1));
        }
      }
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

std::optional<Symbol> symbolAt(std::span<const Source> sources, std::size_t source, std::size_t offset) {
  return SymbolFinder(sources).at(source, offset);
}

}  // namespace bombowa::ruleset::assist
