#include "base/escape.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

struct Flowchart {
  const StateSpace& space;
  Writer& out;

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
    out << "  " << node(state) << (roles.goal ? "(((" : "(") << escape::mermaid(space.label(state))
        << (roles.goal ? ")))\n" : ")\n");
    for (const auto& [name, holds] : named(roles))
      if (holds) out << "  class " << node(state) << ' ' << name << '\n';
  }

  static void begin_transitions() {}

  std::string describe(MoveId move, bool on_solution) const {
    const Move& entry = space.model().moves[move];
    const std::string name = space.weighted() ? with_cost(entry) : entry.name;
    return (on_solution ? " ==>" : " -->") + (trim(name).empty() ? " " : '|' + escape::mermaid(name) + "| ");
  }

  void transition(const Arc& arc, std::string_view arrow) {
    out << "  " << node(arc.from) << arrow << node(arc.to) << '\n';
  }
};

}  // namespace

void write_mermaid(Job& job, Writer& out) {
  constexpr std::string_view way_round = "write part with --view, --focus or --depth";
  if (job.view.transitions() > limits::mermaid_edges)
    fail(Error::limit, "{} are past the {} edges that Mermaid draws; {}",
         counted(job.view.transitions(), "transition"), limits::mermaid_edges, way_round);
  const std::string text = written([&](Writer& chart) {
    chart << "flowchart LR\n";
    walk(job.view, Flowchart{job.view.space(), chart});
    const auto ink = [&](Ink which) { return job.style.light[which]; };
    chart << fmt::format("  classDef solution fill:{0},stroke:{1},color:{1}\n", ink(Ink::gold),
                         ink(Ink::text))
          << "  classDef start stroke-width:4px\n  classDef frontier stroke-dasharray:4 3\n";
  });
  if (code_points(text).size() > limits::mermaid_characters)
    fail(Error::limit, "the chart is past the {} characters that Mermaid reads; {}",
         grouped(limits::mermaid_characters), way_round);
  out << text;
}

}  // namespace decant
