#include "core/state_text.hpp"

#include "base/text.hpp"
#include "core/patterns/slips.hpp"
#include "core/structure.hpp"
#include "core/values/value.hpp"

namespace decant {

StateText::StateText(const StateSpace& space, const std::vector<std::string>& show, std::string_view option)
    : space_(space) {
  Structure structure(space, {});
  const Scope scope = structure.scope(option);
  for (const std::string& text : show) {
    const auto path = read_path(text);
    if (!path || !is_variable(scope, *path)) refuse_variable({scope, text, text}, trim(text));
    shown_.emplace_back(trim(text), *path);
  }
}

Variables StateText::variables(StateId state) const {
  if (shown_.empty()) return space_.variables(state);
  Variables chosen;
  for (const auto& [name, path] : shown_) {
    const Variables all = variables_for(space_.model(), space_.state(state), path);
    if (const Value* value = find(all, path)) chosen.push_back({name, *value});
  }
  return chosen;
}

void StateText::write_key(StateId state, std::string& key) const {
  key.clear();
  for (const auto& [name, path] : shown_) {
    const Variables all = variables_for(space_.model(), space_.state(state), path);
    if (const Value* value = find(all, path)) append_key(*value, key);
    key += ';';
  }
}

std::vector<std::string> StateText::shown_names() const {
  std::vector<std::string> names;
  names.reserve(shown_.size());
  for (const auto& each : shown_) names.push_back(one_line(valid_utf8(each.first)));
  return names;
}

std::string StateText::label(StateId state) const {
  return shown_.empty() ? space_.label(state) : as_lines(variables(state));
}

std::string StateText::brief(StateId state) const {
  return shown_.empty() ? valid_utf8(space_.model().brief_label(space_.state(state))) : label(state);
}

bool StateText::are_long(const Trace& trace) const {
  constexpr std::size_t longest_whole = 48;  // in characters, which leaves a line room for the move
  constexpr std::size_t most_sampled = 200;
  if (!space_.model().about.has_variables) return false;
  for (std::size_t step = 0; step <= trace.arcs.size(); step += 1 + trace.arcs.size() / most_sampled) {
    const StateId state = trace.state_after(step);
    if (code_points(label(state)).size() <= longest_whole) continue;
    const Variables all = variables(state);
    if (all.size() > 1 || (all.size() == 1 && opens(all.front().value))) return true;
  }
  return false;
}

std::string as_lines(const Variables& variables) {
  std::string text;
  for (const Variable& variable : variables)
    text.append(text.empty() ? "" : "\n").append(variable.name).append(" = ").append(shown(variable.value));
  return text;
}

}  // namespace decant
