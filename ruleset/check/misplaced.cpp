#include "check/misplaced.h"

#include <vector>

#include "check/messages.h"
#include "check/scalars.h"
#include "format/format.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

using KeyPath = std::vector<std::string_view>;

const format::Shape& shapeAt(const KeyPath& path) {
  const format::Shape* shape = &format::documentShape();
  for (const std::string_view key : path) shape = &format::findKey(*shape, key)->shape;
  return *shape;
}

void doubtFirstMissing(const KeyPath& path, Marks& marks) {
  json::Value object = marks.root();
  for (const std::string_view key : path) {
    if (!object.isObject()) return;
    if (!object[key]) marks.doubt(object, key);
    object = object[key];
  }
}

}  // namespace

bool reportIfMisplaced(json::Value member, const format::Shape& block, Marks& marks, Findings& findings) {
  const std::array<KeyPath, 4> mainBlocks{KeyPath{}, KeyPath{"sheet"}, KeyPath{"sheet", "live"}, KeyPath{"gm"}};
  const auto isThisBlock = [&](const KeyPath& path) { return shapeAt(path).keys.begin() == block.keys.begin(); };
  if (std::ranges::none_of(mainBlocks, isThisBlock)) return false;
  for (KeyPath path : mainBlocks) {
    const format::Key* const key = format::findKey(shapeAt(path), member.key());
    if (key == nullptr || !admits(key->shape, member.type())) continue;
    path.push_back(key->name);
    doubtFirstMissing(path, marks);
    findings.add(
        problem::kMisplacedKey(quoted(member.key()), "/" + text::join(path, "/"), listed(format::keyNames(block))),
        {.value = member, .onKey = true});
    return true;
  }
  return false;
}

}  // namespace bombowa::ruleset
