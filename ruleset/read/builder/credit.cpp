#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"

namespace bombowa::ruleset::builder {
namespace {

class CreditChecker {
 public:
  explicit CreditChecker(Reading& reading)
      : reading_(reading), context_(reading.context), creditTags_(reading.builder.pools.size()) {}

  void run() {
    const Node steps = reading_.node["steps"];
    bool offersAreKnown = !reading_.stepsInDoubt;
    forEachDeclared(reading_.builder.steps, steps, [&](const Step& step, const Node& node) {
      const auto* const spend = step.as<SpendStep>();
      if (spend == nullptr) return;
      offersAreKnown = offersAreKnown && step.pool && node.intact();
      forEachDeclared(spend->offers, node["offers"], [&](const Offer& offer, const Node& element) {
        if (element["credit"] && step.pool) noteCredit(offer, element, *step.pool);
        if (element.intact() && !offer.target.key.empty()) claimTarget(offer, element);
      });
    });
    if (offersAreKnown && !context_.isDamaged(&reading_.builder.pools)) checkCaps();
  }

 private:
  struct Claim {
    const Offer* offer;
    Node node;
    bool exclusive;
  };

  void noteCredit(const Offer& offer, const Node& node, Index at) {
    const PointPool& pool = reading_.builder.pools[at];
    creditTags_[at].insert(offer.tags.begin(), offer.tags.end());
    if (pool.creditLimit <= 0 && node["credit"].accepted() && reading_.node["pools"].at(at)["creditLimit"].intact() &&
        reading_.isNews("credit of " + pool.id)) {
      context_.report(problem::kCreditWithoutLimit(pool.id), node["credit"].spotIn(node));
    }
  }

  void claimTarget(const Offer& offer, const Node& node) {
    const Claim claim{&offer, node, node["credit"] || offer.form == Offer::Form::BothWays};
    const auto [entry, isFirst] = claims_.try_emplace(offer.target.key, claim);
    const Claim& first = entry->second;
    if (isFirst || (!claim.exclusive && !first.exclusive)) return;
    const Claim& blamed = claim.exclusive ? claim : first;
    context_.report(problem::kTargetShared((claim.exclusive ? first : claim).offer->id),
                    blamed.node["target"].spotIn(blamed.node));
  }

  void checkCaps() {
    Index at = 0;
    for (const Node pool : reading_.node["pools"]) {
      for (const Node cap : pool["caps"]) {
        const Node tag = cap["filter"];
        for (const std::string_view each : creditTags_[at]) context_.offer(tag, each);
        if (!tag || creditTags_[at].contains(tag.string())) continue;
        context_.report(problem::kCapWithoutCredit(tag.json()), tag.spotIn(pool));
      }
      ++at;
    }
  }

  Reading& reading_;
  Context& context_;
  std::vector<std::set<std::string_view>> creditTags_;  // by pool
  std::map<std::string_view, Claim> claims_;
};

}  // namespace

void checkCredit(Reading& reading) { CreditChecker(reading).run(); }

}  // namespace bombowa::ruleset::builder
