#include <algorithm>
#include <utility>

#include "base/escape.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

// Mermaid draws only the last of a state's loops, so they share one edge, with a line for each name.
std::size_t count_edges(const View& view) {
  std::size_t edges = 0;
  StateId looped = no_state;
  view.for_each_arc([&](const Arc& arc) {
    if (arc.from != arc.to || std::exchange(looped, arc.from) != arc.from) ++edges;
  });
  return edges;
}

// JavaScript counts a character past U+FFFF as two.
std::size_t utf16_units(std::string_view text) {
  const std::u32string characters = code_points(text);
  return characters.size() +
         static_cast<std::size_t>(std::ranges::count_if(characters, [](char32_t c) { return c > 0xFFFF; }));
}

std::string arrow(std::string_view name, ArcRoles roles) {
  return ((roles & arc_role::solution) != 0 ? " ==>"
          : (roles & arc_role::trace) != 0  ? " -.->"
                                            : " -->") +
         (trim(name).empty() ? " " : '|' + escape::mermaid(name) + "| ");
}

struct Flowchart {
  const View& view;
  Writer& out;
  std::vector<std::string>& traced;  // the numbers of the edges on the user's trace
  const StateSpace& space = view.space();
  StateId looped = no_state;
  std::size_t edges = 0;

  // The prefix keeps ids clear of keywords such as `end`.
  std::string node(StateId state) const {
    std::string name = "s";
    for (const char c : space.id(state)) {
      const auto code = static_cast<unsigned char>(c);
      name += code < 0x80 && (is_letter(c) || is_digit(c)) ? std::string(1, c) : fmt::format("_{:02x}", code);
    }
    return name;
  }

  void state(StateId state, Roles roles) {
    const std::string size = view.reduction() != nullptr ? '\n' + counted(view.size(state), "state") : "";
    out << "  " << node(state) << (roles.goal ? "(((" : "(")
        << escape::mermaid(view.text().label(state) + size) << (roles.goal ? ")))\n" : ")\n");
    for (const auto& [name, holds] : named(roles))
      if (holds) out << "  class " << node(state) << ' ' << name << '\n';
    if (roles.trace && !roles.solution) out << "  class " << node(state) << " trace\n";
  }

  std::string name_of(const Arc& arc) const {
    const Move& entry = space.model().moves[arc.move];
    return with_count(space.weighted() ? with_cost(entry) : entry.name, view.count(arc));
  }

  void transition(const Arc& arc) {
    const bool is_loop = arc.from == arc.to;
    if (is_loop && std::exchange(looped, arc.from) == arc.from) return;
    ArcRoles roles = view.roles(arc);
    std::vector<std::string> names;
    if (is_loop)
      view.for_each_arc(arc.from, [&](const Arc& loop) {
        if (loop.to != arc.from) return;
        roles |= view.roles(loop);
        if (!trim(name_of(loop)).empty()) names.push_back(name_of(loop));
      });
    out << "  " << node(arc.from) << arrow(is_loop ? join(names, "\n") : name_of(arc), roles) << node(arc.to)
        << '\n';
    if ((roles & arc_role::trace) != 0) traced.push_back(std::to_string(edges));
    ++edges;
  }
};

}  // namespace

void write_mermaid(Job& job, Writer& out) {
  constexpr std::string_view way_round = "write part with --view, --focus or --depth";
  if (count_edges(job.view) > limits::mermaid_edges)
    fail(Error::limit, "{} are past the {} edges that Mermaid draws; {}",
         counted(job.view.transitions(), "transition"), limits::mermaid_edges, way_round);
  const std::string text = written([&](Writer& chart) {
    chart << "flowchart LR\n";
    std::vector<std::string> traced;
    Flowchart flowchart{job.view, chart, traced};
    job.view.for_each_state([&](StateId state) { flowchart.state(state, job.view.roles(state)); });
    job.view.for_each_arc([&](const Arc& arc) { flowchart.transition(arc); });
    const auto ink = [&](Ink which) { return job.style.light[which]; };
    chart << fmt::format("  classDef solution fill:{0},stroke:{1},color:{1}\n", ink(Ink::gold),
                         ink(Ink::text))
          << "  classDef start stroke-width:4px\n  classDef frontier stroke-dasharray:4 3\n";
    if (has_trace(job.view))
      chart << fmt::format("  classDef trace fill:{},stroke:{},color:{}\n", ink(Ink::pale_trace),
                           ink(Ink::trace), ink(Ink::text));
    if (!traced.empty())
      chart << fmt::format("  linkStyle {} stroke:{},stroke-width:3px\n", join(traced, ","), ink(Ink::trace));
  });
  if (utf16_units(text) > limits::mermaid_characters)
    fail(Error::limit, "the chart is past the {} characters that Mermaid reads; {}",
         grouped(limits::mermaid_characters), way_round);
  out << text;
}

}  // namespace decant
