#include "scoreboard/model/records.h"

namespace bombowa::scoreboard {

Score& Holder::create(const Objective& objective) {
  tracked = true;
  ++*objective.scoresOnBoard;
  return *scores.insert(std::ranges::lower_bound(scores, &objective, {}, &Score::objective), {.objective = &objective});
}

void Holder::unsetAll() {
  if (!scores.empty()) *scores.front().objective->scoresOnBoard -= scores.size();
  scores = std::vector<Score>();
}

RichText shownName(std::string_view name, const Team* team) {
  if (team == nullptr) return RichText(name);
  const TeamOptions& options = team->options;
  Style style;
  if (options.color) style.color = kColorNames.at(*options.color);
  RichText shown;
  shown.append(options.prefix, style);
  shown.append(name, style);
  shown.append(options.suffix, style);
  return shown;
}

}  // namespace bombowa::scoreboard
