#include "scoreboard/values/failure.h"

#include "text/utf8.h"

namespace bombowa::scoreboard {

Phrase messageOf(const Failure& failure) {
  return failure.nearest.empty() ? failure.problem : failure.problem.followedBy(kDidYouMean(failure.nearest));
}

std::size_t columnOf(const Failure& failure, std::string_view command) {
  return text::utf16Length(command.substr(0, failure.at)) + 1;
}

}  // namespace bombowa::scoreboard
