#include <charconv>
#include <map>

#include "base/escape.hpp"
#include "base/text.hpp"
#include "core/values/value.hpp"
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
)";

struct VariableKey {
  std::string id;
  std::string_view type;
};
using VariableKeys = std::map<std::string, VariableKey>;

std::string_view type_of(const Value& value) {
  if (value.kind == Value::truth) return "boolean";
  if (value.kind != Value::number || !parse_number(value.text)) return "string";
  std::int64_t whole = 0;
  const auto [end, fault] = std::from_chars(value.text.data(), value.text.data() + value.text.size(), whole);
  return fault == std::errc() && *end == '\0' ? "long" : "double";
}

// GraphML declares each attribute, with one type, before the first node.
VariableKeys find_variable_keys(const View& view) {
  VariableKeys keys;
  view.for_each_state([&](StateId state) {
    for_each_innermost(view.space().variables(state), [&](const std::string& path, const Value& value) {
      const std::string_view type = type_of(value);
      const auto [entry, is_new] = keys.try_emplace(path);
      if (is_new) entry->second = {fmt::format("v{}", keys.size() - 1), type};
      std::string_view& known = entry->second.type;
      const auto is_number = [](std::string_view name) { return name == "long" || name == "double"; };
      if (known != type) known = is_number(known) && is_number(type) ? "double" : "string";
    });
  });
  return keys;
}

void declare(Writer& out, std::string_view id, std::string_view owner, std::string_view name,
             std::string_view type) {
  out << fmt::format(R"(<key id="{}" for="{}" attr.name="{}" attr.type="{}"/>)", id, owner, escape::xml(name),
                     type)
      << '\n';
}

/// Of a transition's role.
std::string key_of(std::string_view role) {
  return role == "solution" ? "step" : fmt::format("{}_step", role);
}

struct GraphMl {
  const View& view;
  const VariableKeys& keys;
  Writer& out;
  const StateSpace& space = view.space();

  template <class Value>
  static void data(Writer& to, std::string_view key, const Value& value) {
    to << "<data key=\"" << key << "\">" << value << "</data>";
  }

  void state(StateId state, Roles roles) {
    out << "<node id=\"";
    write_id(out, space, state, escape::xml);
    out << "\">";
    data(out, "label", escape::xml_content(view.text().label(state)));
    data(out, "state",
         escape::xml_content(space.model().about.has_ids ? space.id(state)
                                                         : space.model().json(space.state(state))));
    data(out, "depth", space.depth(state));
    for (const auto& [name, holds] : named(roles)) data(out, name, boolean(holds));
    if (has_trace(view)) data(out, "trace", boolean(roles.trace));
    if (view.reduction() != nullptr) data(out, "size", view.size(state));
    for_each_innermost(space.variables(state), [&](const std::string& path, const Value& value) {
      const VariableKey& key = keys.at(path);
      data(out, key.id, key.type == "boolean" ? lower(value.text) : escape::xml_content(value.text));
    });
    out << "</node>\n";
  }

  static void begin_transitions() {}

  std::string describe(MoveId id, ArcRoles roles) const {
    const Move& move = space.model().moves[id];
    // Gephi takes an edge's name only from `label`.
    std::string text = fmt::format(
        R"("><data key="move">{0}</data><data key="edgelabel">{0}</data><data key="cost">{1}</data>)",
        escape::xml_content(move.name), move.cost.to_string());
    for_each_role(view, roles, [&](std::string_view name, bool holds) {
      text += fmt::format(R"(<data key="{}">{}</data>)", key_of(name), holds);
    });
    return text;
  }

  void transition(const Arc& arc, std::string_view description) {
    out << "<edge source=\"";
    write_id(out, space, arc.from, escape::xml);
    out << "\" target=\"";
    write_id(out, space, arc.to, escape::xml);
    out << description;
    if (view.reduction() != nullptr) data(out, "count", view.count(arc));
    out << "</edge>\n";
  }
};

}  // namespace

void write_graphml(Job& job, Writer& out) {
  const VariableKeys keys = find_variable_keys(job.view);
  out << preamble;
  for_each_role(job.view, 0,
                [&](std::string_view name, bool) { declare(out, key_of(name), "edge", name, "boolean"); });
  if (has_trace(job.view)) declare(out, "trace", "node", "trace", "boolean");
  if (job.reduction) {
    declare(out, "size", "node", "size", "int");
    declare(out, "count", "edge", "count", "int");
  }
  for (const auto& [path, key] : keys) declare(out, key.id, "node", "var." + path, key.type);
  out << "<graph edgedefault=\"directed\">\n";
  GraphMl::data(out, "title", escape::xml_content(job.title()));
  out << '\n';
  walk(job.view, GraphMl{job.view, keys, out});
  out << "</graph>\n</graphml>\n";
}

}  // namespace decant
