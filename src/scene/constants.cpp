#include "scene/constants.hpp"

#include "base/text.hpp"
#include "core/values/value.hpp"
#include "transform/view.hpp"

namespace decant {

std::string lift_constants(const View& view, std::vector<SceneState>& states) {
  constexpr std::size_t least_states = 3;
  constexpr std::size_t longest_sentence = 400;  // that the heading has room for
  const StateText& text = view.text();
  if (!text.lists_variables() || states.size() < least_states) return {};
  Variables constants = text.variables(states.front().source);
  const std::size_t count = constants.size();
  const auto is_among = [](const Variable& variable, const Variables& others) {
    const Value* other = find(others, variable.name);
    return other != nullptr && other->text == variable.value.text;
  };
  // The last states differ most from the first.
  for (auto state = states.size(); state-- > 1 && !constants.empty();) {
    const Variables own = text.variables(states[state].source);
    std::erase_if(constants, [&](const Variable& constant) { return !is_among(constant, own); });
  }
  const std::string listed = one_line(as_lines(constants));
  if (constants.empty() || constants.size() == count || listed.size() > longest_sentence) return {};

  for (SceneState& state : states) {
    if (state.text.empty()) continue;
    Variables own = text.variables(state.source);
    std::erase_if(own, [&](const Variable& variable) { return is_among(variable, constants); });
    state.text = state.text.find('\n') != std::string::npos ? as_lines(own) : one_line(as_lines(own));
  }
  return fmt::format("In every state, {}.", listed);
}

}  // namespace decant
