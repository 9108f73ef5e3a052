#include "base/escape.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

constexpr std::string_view preamble = R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="title" for="graph" attr.name="title" attr.type="string"/>
<key id="label" for="node" attr.name="label" attr.type="string"/>
<key id="state" for="node" attr.name="state" attr.type="string"/>
<key id="depth" for="node" attr.name="depth" attr.type="int"/>
<key id="start" for="node" attr.name="start" attr.type="boolean"/>
<key id="goal" for="node" attr.name="goal" attr.type="boolean"/>
<key id="solution" for="node" attr.name="solution" attr.type="boolean"/>
<key id="frontier" for="node" attr.name="frontier" attr.type="boolean"/>
<key id="move" for="edge" attr.name="move" attr.type="string"/>
<key id="edgelabel" for="edge" attr.name="label" attr.type="string"/>
<key id="cost" for="edge" attr.name="cost" attr.type="double"/>
<key id="step" for="edge" attr.name="solution" attr.type="boolean"/>
<graph edgedefault="directed">
)";

struct GraphMl {
  const StateSpace& space;
  Writer& out;

  template <class Value>
  static void data(Writer& to, std::string_view key, const Value& value) {
    to << "<data key=\"" << key << "\">" << value << "</data>";
  }

  void state(StateId state, Roles roles) {
    out << "<node id=\"";
    write_id(out, space, state, escape::xml);
    out << "\">";
    data(out, "label", escape::xml_content(space.label(state)));
    data(out, "state",
         escape::xml_content(space.model().about.has_ids ? space.id(state)
                                                         : space.model().json(space.state(state))));
    data(out, "depth", space.depth(state));
    for (const auto& [name, holds] : named(roles)) data(out, name, boolean(holds));
    out << "</node>\n";
  }

  static void begin_transitions() {}

  std::string describe(MoveId id, bool on_solution) const {
    const Move& move = space.model().moves[id];
    // Gephi takes an edge's name only from `label`.
    return fmt::format(R"("><data key="move">{0}</data><data key="edgelabel">{0}</data>)"
                       R"(<data key="cost">{1}</data><data key="step">{2}</data></edge>)"
                       "\n",
                       escape::xml_content(move.name), move.cost.to_string(), on_solution);
  }

  void transition(const Arc& arc, std::string_view description) {
    out << "<edge source=\"";
    write_id(out, space, arc.from, escape::xml);
    out << "\" target=\"";
    write_id(out, space, arc.to, escape::xml);
    out << description;
  }
};

}  // namespace

void write_graphml(Job& job, Writer& out) {
  out << preamble;
  GraphMl::data(out, "title", escape::xml_content(job.title()));
  out << '\n';
  walk(job.view, GraphMl{job.view.space(), out});
  out << "</graph>\n</graphml>\n";
}

}  // namespace decant
