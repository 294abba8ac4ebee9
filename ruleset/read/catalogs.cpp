#include "read/catalogs.h"

#include "read/messages.h"

namespace bombowa::ruleset {

std::optional<Node> resolveElement(Context& context, const Name& name, const Node& list) {
  if (!name.sound) return std::nullopt;
  std::vector<std::string_view> ids;
  for (const Node element : list) {
    ids.push_back(element.json()["id"].string());
    context.offer(name, ids.back(), element.json()["label"].string());
    if (ids.back() != name.text) continue;
    context.noteUse(name, element.json()["id"].span());
    return element;
  }
  if (!list.intact()) return std::nullopt;
  const Message<3>& problem = ids.empty() ? problem::kNothingDeclared : problem::kUnknownName;
  if (Diagnostic* const diagnostic = context.report(problem(quoted(name.text), list.key(), listed(ids)), name.spot)) {
    diagnostic->nearest = context.findings().suggest(name.text, ids);
  }
  return std::nullopt;
}

std::pair<Name, Name> halvesOf(const Name& path) {
  const std::size_t slash = path.text.find('/');
  std::pair halves{path, path};
  halves.first.text = path.text.substr(0, slash);
  halves.second.text = path.text.substr(slash + 1);
  return halves;
}

void requireCatalogEntry(Context& context, const Node& path) {
  const auto [catalogName, entryName] = halvesOf(path);
  const std::optional<Node> catalog = resolveElement(context, catalogName, context.root()["catalogs"]);
  if (!catalog || !(*catalog)["entries"] || !(*catalog)["from"].absent()) return;
  resolveElement(context, entryName, (*catalog)["entries"]);
}

FieldValues grantedValues(json::Value catalogs) {
  FieldValues granted;
  for (const json::Value catalog : catalogs) {
    for (const json::Value entry : catalog["entries"]) {
      for (const json::Value value : entry["grants"]["sets"]) granted.emplace(value.key(), value.string());
    }
  }
  return granted;
}

}  // namespace bombowa::ruleset
