#include "export/streamed_dot.hpp"

#include "base/escape.hpp"
#include "export/dot_style.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

std::string listed(const DotAttributes& attributes) {
  std::string text;
  for (const DotAttribute& attribute : attributes)
    text.append(text.empty() ? "" : ", ")
        .append(attribute.name)
        .append("=")
        .append(escape::dot_quoted(attribute.value));
  return text;
}

struct StreamedDot {
  const View& view;
  const DotStyle& style;
  Writer& out;
  const std::function<std::string()>& next_position;
  const StateSpace& space = view.space();
  WrittenIds ids{space, escape::dot_quoted};
  std::array<std::string, 32> endings{};  // for each combination of roles

  void state(StateId state, Roles roles) {
    std::size_t combination = roles.trace ? 1 : 0;
    for (const auto& role : named(roles)) combination = 2 * combination + (role.second ? 1 : 0);
    std::string& ending = endings[combination];
    if (ending.empty()) ending = (combination == 0 ? "" : ", ") + listed(style.state(roles)) + "];\n";
    ids.write(out, state);
    out << " [label=" << escape::dot_quoted(escape::dot_label(view.text().label(state)));
    if (view.reduction() != nullptr) out << ", size=" << view.size(state);
    if (next_position) out << ", pos=\"" << next_position() << '"';
    out << ending;
  }

  static void begin_transitions() {}
  void expect(StateId state) const { ids.expect(state); }

  std::string describe(MoveId move, ArcRoles roles) const {
    return " [" + listed(style.transition(move, roles));
  }

  void transition(const Arc& arc, std::string_view attributes) {
    ids.write(out, arc.from);
    out << " -> ";
    ids.write(out, arc.to);
    out << attributes;
    if (view.reduction() != nullptr) out << ", count=" << view.count(arc);
    out << "];\n";
  }
};

}  // namespace

void write_streamed_dot(const Job& job, Writer& out, const std::function<std::string()>& next_position) {
  const DotStyle style(job);
  const DotDefaults defaults = style.defaults();
  out << "digraph states {\ngraph [" << listed(defaults.graph) << "];\nnode [" << listed(defaults.node)
      << "];\nedge [" << listed(defaults.edge) << "];\n";
  walk(job.view, StreamedDot{job.view, style, out, next_position});
  out << "}\n";
}

}  // namespace decant
