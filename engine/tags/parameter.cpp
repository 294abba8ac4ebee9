#include "tags/parameter.h"

#include "text/strings.h"

namespace bombowa::engine {

std::string placeholderOf(const Parameter& parameter) {
  switch (parameter.takes) {
    case Takes::Integer:
    case Takes::Percentage:
    case Takes::ClockSize: return "<integer>";
    case Takes::Decimal: return "<number>";
    case Takes::Text: return "<text>";
    case Takes::Yes: return "yes";
    case Takes::True: return "true";
    case Takes::OnOrOff: return "on|off";
    case Takes::Mode: return "advantage|disadvantage";
    case Takes::Rethrow: return "<id>";
    case Takes::Payment: return "<pool>:<integer>";
    case Takes::SharedSheet: return "party";
    case Takes::Character: return "<character>";
    case Takes::Ability: return "<ability>";
    default: return text::concat({"<", parameter.key, ">"});
  }
}

std::string syntaxOf(std::string_view opening, std::span<const Parameter> parameters) {
  std::string syntax(opening);
  for (const Parameter& parameter : parameters) {
    std::string part(parameter.key);
    if (parameter.takes != Takes::Bare) part.append("=").append(placeholderOf(parameter));
    syntax += parameter.need == Need::Required ? text::concat({" ", part}) : text::concat({" (", part, ")"});
  }
  return syntax + "]";
}

}  // namespace bombowa::engine
