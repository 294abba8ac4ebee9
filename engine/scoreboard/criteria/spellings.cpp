#include "scoreboard/criteria/spellings.h"

#include "text/nearest.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

std::string_view alternativesOf(std::string_view group) {
  if (group == "color") {
    return "white,orange,magenta,light_blue,yellow,lime,pink,gray,light_gray,cyan,purple,blue,brown,green,red,black";
  }
  return group == "wood" ? "oak,spruce,birch,jungle,acacia,dark_oak,mangrove,cherry,pale_oak" : group;
}

void addExpansions(std::string_view word, std::vector<std::string>& out) {
  const std::size_t open = word.find('{');
  if (open == std::string_view::npos) {
    out.emplace_back(word);
    return;
  }
  const std::size_t close = word.find('}');
  std::string_view rest = alternativesOf(word.substr(open + 1, close - open - 1));
  for (std::size_t comma = 0; comma != std::string_view::npos; rest.remove_prefix(comma + 1)) {
    comma = rest.find(',');
    addExpansions(text::concat({word.substr(0, open), rest.substr(0, comma), word.substr(close + 1)}), out);
  }
}

}  // namespace

std::vector<std::string> expand(std::string_view list) {
  constexpr std::string_view kGaps = " \n";
  std::vector<std::string> words;
  for (std::size_t start = list.find_first_not_of(kGaps); start != std::string_view::npos;) {
    const std::size_t end = list.find_first_of(kGaps, start);
    addExpansions(list.substr(start, end - start), words);
    start = list.find_first_not_of(kGaps, end);
  }
  return words;
}

Spellings spellingsOf(std::string_view list) {
  Spellings spellings;
  for (const std::string& word : expand(list)) {
    const std::size_t arrow = word.find('>');
    spellings.emplace(word.substr(0, arrow), arrow == std::string::npos ? word : word.substr(arrow + 1));
  }
  return spellings;
}

std::optional<std::string> nearestIn(const Spellings& spellings, std::string_view typed) {
  text::NearestName search(typed);
  for (const auto& [spelling, id] : spellings) search.offer(spelling);
  return search.best();
}

}  // namespace bombowa::scoreboard
