#include <unordered_map>

#include "read/catalogs/messages.h"
#include "read/catalogs/parts.h"
#include "read/messages.h"

namespace bombowa::ruleset {
namespace {

/// Checks that each parent entry lists its variants, and that each variant names its parent.
class VariantChecker {
 public:
  VariantChecker(Context& context, const Catalog& catalog, const Node& list)
      : context_(context), entries_(catalog.entries) {
    for (const Node entry : list) links_.push_back({.variants = entry["variants"], .variantOf = entry["variantOf"]});
  }

  void run() {
    // Resolve names first, so that a link with a wrong name at one end is not also reported as missing at the other.
    for (Index at = 0; at < entries_.size(); ++at) resolveNames(at);
    for (Index at = 0; at < entries_.size(); ++at) checkVariants(at);
    for (Index at = 0; at < entries_.size(); ++at) checkParent(at);
  }

 private:
  struct Links {
    Node variants, variantOf;
    std::optional<Index> parent;
    bool listed = false;  ///< True if any entry lists this one as a variant.
  };

  void resolveNames(Index self) {
    Links& links = links_[self];
    links.parent = context_.resolve(links.variantOf, entries_, "entries");
    context_.reportRepeats(problem::kRepeated, links.variants, {}, true);
    for (const Node name : links.variants) {
      const std::optional<Index> variant = context_.resolve(name, entries_, "entries");
      if (variant == self)
        context_.report(problem::kSelfReference("variants", name.json()), name.spotIn(links.variants));
    }
    if (links.variantOf.written()) context_.refuseKey(problem::kConflictingKey, links.variants, "variantOf");
    if (links.parent == self && links.variants.absent()) {
      context_.report(problem::kSelfReference("variantOf", links.variantOf.json()), links.variantOf);
    }
  }

  void checkVariants(Index self) {
    if (!links_[self].variantOf.absent()) return;
    for (const Node name : links_[self].variants) {
      const std::optional<Index> index = name ? entries_.find(name.string()) : std::nullopt;
      if (!index || index == self) continue;
      Links& variant = links_[*index];
      variant.listed = true;
      if (variant.parent != self && variant.variantOf.intact() && (variant.parent || variant.variantOf.absent())) {
        context_.report(problem::kVariantNamesNoParent(name.json(), quoted(entries_[self].id)), name);
      }
    }
  }

  void checkParent(Index self) {
    const Links& links = links_[self];
    if (!links.parent || links.listed || !links.variants.absent() || !links_[*links.parent].variants.intact()) return;
    if (entries_[self].id.empty() || !context_.trusts(entries_[self]) || entries_.find(entries_[self].id) != self)
      return;
    context_.report(problem::kVariantNotListed(links.variantOf.json(), quoted(entries_[self].id)), links.variantOf);
  }

  Context& context_;
  const Declared<CatalogEntry>& entries_;
  std::vector<Links> links_;
};

void checkGroupDefaults(Context& context, const Catalog& catalog, const Node& entries) {
  std::unordered_map<std::string_view, std::string_view> defaults;
  forEachDeclared(catalog.entries, entries, [&](const CatalogEntry& entry, const Node& node) {
    if (!entry.exclusiveDefault) return;
    if (node["exclusive"].absent()) context.refuseKey(problem::kNeedsKey, node["exclusiveDefault"], "exclusive");
    if (entry.exclusive.empty()) return;
    const auto [first, isNew] = defaults.emplace(entry.exclusive, entry.id);
    if (!isNew)
      context.report(problem::kSecondDefault(entry.exclusive, quoted(first->second)), node["exclusiveDefault"]);
  });
}

}  // namespace

void checkEntryLinks(Context& context, const Catalog& catalog, const Node& entries) {
  VariantChecker(context, catalog, entries).run();
  checkGroupDefaults(context, catalog, entries);
}

}  // namespace bombowa::ruleset
