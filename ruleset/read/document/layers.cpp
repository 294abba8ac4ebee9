#include <algorithm>
#include <map>

#include "check/messages.h"
#include "format/limits.h"
#include "read/catalogs.h"
#include "read/catalogs/messages.h"
#include "read/catalogs/parts.h"
#include "read/document/document.h"
#include "read/document/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"
#include "read/resolution/parts.h"
#include "text/utf8.h"

namespace bombowa::ruleset {
namespace {

/// Maps each field and value to a declaration whose `hideWhen` compares the two. As in Marinara, live text is left out.
class ComparedValues {
 public:
  explicit ComparedValues(const Sheet& sheet) {
    add(sheet.fields);
    add(sheet.derived);
    add(sheet.lists);
    add(sheet.live.pools);
    add(sheet.live.tracks);
    add(sheet.live.states);
  }

  [[nodiscard]] const Declaration* comparer(Index field, std::string_view value) const {
    const auto found = comparers_.find({field, value});
    return found == comparers_.end() ? nullptr : found->second;
  }

 private:
  template <class T>
  void add(const Declared<T>& table) {
    for (const T& item : table) {
      if (!item.hideWhen) continue;
      for (const Scalar& value : item.hideWhen->values) {
        const auto* const text = std::get_if<std::string>(&value);
        if (text != nullptr) comparers_.emplace(std::pair(item.hideWhen->subject, std::string_view(*text)), &item);
      }
    }
  }

  std::map<std::pair<Index, std::string_view>, const Declaration*> comparers_;
};

class LayerReader {
 public:
  LayerReader(const Scope& scope, Declared<Layer>& layers, const Node& root)
      : scope_(scope),
        context_(scope.context),
        layers_(layers),
        root_(root),
        compared_(scope.sheet),
        granted_(grantedValues(root.json()["catalogs"])) {}

  void read(Index index, const Node& node) {
    Layer& layer = layers_[index];
    layer.summary = node["summary"].string();
    readConflicts(index, node["conflicts"]);
    readGuidance(layer, node["gm"]);
    context_.reportRepeats(problem::kRepeated, node["fields"], "id");
    for (const Node narrowing : node["fields"]) readNarrowing(layer, narrowing);
    if (const Node ladder = node["difficultyLadder"]; root_["resolution"]["kind"] && suitsKind(ladder)) {
      layer.ladder = readLadder(context_, ladder, scope_.rules.resolution.dice, {.base = root_["resolution"]});
    }
    layer.hidings = readHidings(scope_, node["catalogs"]);
  }

 private:
  void readConflicts(Index self, const Node& names) {
    const auto link = [&](Index from, Index to) {
      std::vector<Index>& conflicts = layers_[from].conflicts;
      const auto place = std::ranges::lower_bound(conflicts, to);
      if (place == conflicts.end() || *place != to) conflicts.insert(place, to);
    };
    for (const Node name : names) {
      const auto other = context_.resolve(name, layers_, "layers");
      if (other == self) {
        context_.report(problem::kSelfReference("conflicts", name.json()), name);
      } else if (other) {
        link(self, *other);
        link(*other, self);
      }
    }
  }

  void readGuidance(Layer& layer, const Node& node) {
    layer.guidance = node["guidance"].string();
    layer.worldGuidance = node["worldGuidance"].string();
    const std::size_t length = text::codePointCount(layer.guidance) + text::codePointCount(layer.worldGuidance);
    if (length > format::kMostLayerGuidance) {
      context_.report(problem::kGuidanceTooLong(length, format::kMostLayerGuidance), node);
    }
  }

  void readNarrowing(Layer& layer, const Node& node) {
    const auto index = scope_.field(node["id"], {FieldType::Enum});
    if (!index || !context_.trusts(scope_.sheet.fields[*index])) return;
    const Field& field = scope_.sheet.fields[*index];
    const Node removed = node["removeValues"];
    Layer::Narrowing& narrowing =
        layer.fields.emplace_back(Layer::Narrowing{.field = *index, .removeValues = stringsOf(removed)});
    if (node["default"]) narrowing.newDefault = node["default"].string();

    for (const Node value : removed) {
      if (!context_.resolveValue(value, field, field.values)) continue;
      if (const Declaration* const comparer = compared_.comparer(*index, value.string())) {
        context_.report(problem::kRemovesComparedValue(value.json(), comparer->id), value);
      }
      if (granted_.contains({field.id, value.string()})) layer.removesGrantedValue = true;
    }
    std::vector<Choice> remaining = field.values;
    std::erase_if(remaining, [&](const Choice& choice) { return narrowing.removes(choice.value); });
    const auto* const fallback = field.declaredDefault ? std::get_if<std::string>(&*field.declaredDefault) : nullptr;
    if (remaining.empty()) {
      context_.report(problem::kRemovesEveryValue(field.id), removed);
    } else if (!node["default"].absent()) {
      context_.resolveValue(node["default"], field, remaining);
    } else if (fallback != nullptr && narrowing.removes(*fallback)) {
      context_.report(problem::kRemovesDefault(quoted(*fallback), field.id), removed);
    }
  }

  /// Whether the steps have the shape of the resolution's kind.
  bool suitsKind(const Node& ladder) {
    const Dice& dice = scope_.rules.resolution.dice;
    const std::string_view kind = root_["resolution"]["kind"].string();
    const bool wantsPool = std::holds_alternative<DicePool>(dice);
    bool countsSuccesses = false;
    bool hasDifficulty = false;
    for (const Node step : ladder) {
      countsSuccesses = countsSuccesses || step["successes"].written() || step["target"].written();
      hasDifficulty = hasDifficulty || step["dc"].written() || step["divide"].written();
    }
    if (countsSuccesses && hasDifficulty) {
      context_.report(problem::kMixedLadder, ladder);
      return false;
    }
    const bool otherKind = wantsPool ? hasDifficulty : countsSuccesses;
    const std::string_view wanted = wantsPool ? "successes" : "dc";
    for (const Node step : ladder) {
      if (otherKind) {
        context_.report(problem::kWrongStepShape(kind, wanted, wantsPool ? "dc" : "successes"), step);
        continue;
      }
      if (step[wanted].absent()) context_.report(problem::kMissingKey(wanted), step[wanted]);
      if (!std::holds_alternative<RollAgainst>(dice)) context_.refuseKey(problem::kNotWithKind, step["divide"], kind);
    }
    return !otherKind;
  }

  const Scope& scope_;
  Context& context_;
  Declared<Layer>& layers_;
  Node root_;
  ComparedValues compared_;
  FieldValues granted_;
};

}  // namespace

void readLayers(const Scope& scope, Ruleset& rules, const Node& root) {
  scope.context.declare(rules.layers, root["layers"]);
  if (rules.layers.empty()) return;
  LayerReader reader(scope, rules.layers, root);
  Index index = 0;
  for (const Node node : root["layers"]) reader.read(index++, node);
}

}  // namespace bombowa::ruleset
