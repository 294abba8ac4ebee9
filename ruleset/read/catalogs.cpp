#include "read/catalogs.h"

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
  const Problem problem = ids.empty() ? Problem::NothingDeclared : Problem::UnknownName;
  if (Diagnostic* const diagnostic = context.report(problem, name.spot, {quoted(name.text), list.key(), listed(ids)})) {
    diagnostic->nearest = context.findings().suggest(name.text, ids);
  }
  return std::nullopt;
}

void requireCatalogEntry(Context& context, const Node& path) {
  const std::size_t slash = path.string().find('/');
  Name name(path);
  name.text = path.string().substr(0, slash);
  const std::optional<Node> catalog = resolveElement(context, name, context.root()["catalogs"]);
  if (!catalog || !(*catalog)["entries"] || !(*catalog)["from"].absent()) return;
  name.text = path.string().substr(slash + 1);
  resolveElement(context, name, (*catalog)["entries"]);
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
