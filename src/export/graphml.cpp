#include <array>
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
  enum Type { whole, real, truth, text };
  static constexpr std::array<std::string_view, 4> type_names{"long", "double", "boolean", "string"};

  std::string id;
  Type type;
};

VariableKey::Type type_of(const Value& value) {
  if (value.kind != Value::number) return value.kind == Value::truth ? VariableKey::truth : VariableKey::text;
  std::int64_t whole = 0;
  const auto [end, fault] = std::from_chars(value.text.data(), value.text.data() + value.text.size(), whole);
  if (fault == std::errc() && *end == '\0') return VariableKey::whole;
  return parse_number(value.text) ? VariableKey::real : VariableKey::text;
}

/// The key of each innermost path.
class VariableKeys {
 public:
  using ByPath = std::map<std::string, VariableKey>;
  const ByPath& by_path() const { return by_path_; }

  /// Visits each value with its key, which it adds if need be.
  template <class Visit>
  void for_each(const Variables& variables, Visit visit) {
    place_ = 0;
    for_each_innermost(
        variables, [&](const std::string& path, const Value& value) { visit(next_key(path, value), value); });
  }

 private:
  // Most states have the paths of the one before, in the same order, which saves looking them up.
  VariableKey& next_key(const std::string& path, const Value& value) {
    if (place_ == last_.size()) last_.push_back(nullptr);
    ByPath::value_type*& entry = last_[place_++];
    if (entry != nullptr && entry->first == path) return entry->second;
    const auto [found, is_new] = by_path_.try_emplace(path);
    if (is_new) found->second = {fmt::format("v{}", by_path_.size() - 1), type_of(value)};
    entry = &*found;
    return entry->second;
  }

  ByPath by_path_;
  std::vector<ByPath::value_type*> last_;
  std::size_t place_ = 0;
};

// GraphML declares each attribute, with one type, before the first node.
VariableKeys find_variable_keys(const View& view) {
  VariableKeys keys;
  view.for_each_state([&](StateId state) {
    keys.for_each(view.space().variables(state), [](VariableKey& key, const Value& value) {
      const VariableKey::Type type = type_of(value);
      if (type != key.type)
        key.type = std::max(type, key.type) == VariableKey::real ? VariableKey::real : VariableKey::text;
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
  VariableKeys& keys;
  Writer& out;
  const StateSpace& space = view.space();
  WrittenIds ids{space, escape::xml};
  StateId source = no_state;  // whose transitions come together, and share this opening
  std::string opening{};

  Writer& open(std::string_view key) { return out << "<data key=\"" << key << "\">"; }
  void data(std::string_view key, std::string_view text) {
    escape::write_xml_content(open(key), text);
    out << "</data>";
  }
  void data(std::string_view key, std::size_t number) { open(key) << number << "</data>"; }
  void flag(std::string_view key, bool holds) { open(key) << boolean(holds) << "</data>"; }

  [[gnu::flatten]] void state(StateId state, Roles roles) {
    out << "<node id=\"";
    ids.write(out, state);
    out << "\">";
    data("label", view.text().label(state));
    data("state", space.model().about.has_ids ? space.id(state) : space.model().json(space.state(state)));
    data("depth", space.depth(state));
    for (const auto& [name, holds] : named(roles)) flag(name, holds);
    if (has_trace(view)) flag("trace", roles.trace);
    if (view.reduction() != nullptr) data("size", view.size(state));
    keys.for_each(space.variables(state), [&](const VariableKey& key, const Value& value) {
      key.type == VariableKey::truth ? data(key.id, lower(value.text)) : data(key.id, value.text);
    });
    out << "</node>\n";
  }

  static void begin_transitions() {}
  void expect(StateId state) const { ids.expect(state); }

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

  [[gnu::flatten]] void transition(const Arc& arc, std::string_view description) {
    if (std::exchange(source, arc.from) != arc.from) {
      opening = "<edge source=\"";
      ids.are_numbers() ? opening += std::to_string(source) : opening += ids.text(source);
      opening += "\" target=\"";
    }
    out << opening;
    ids.write(out, arc.to);
    out << description;
    if (view.reduction() != nullptr) data("count", view.count(arc));
    out << "</edge>\n";
  }
};

}  // namespace

void write_graphml(Job& job, Writer& out) {
  VariableKeys keys = find_variable_keys(job.view);
  out << preamble;
  for_each_role(job.view, 0,
                [&](std::string_view name, bool) { declare(out, key_of(name), "edge", name, "boolean"); });
  if (has_trace(job.view)) declare(out, "trace", "node", "trace", "boolean");
  if (job.reduction) {
    declare(out, "size", "node", "size", "int");
    declare(out, "count", "edge", "count", "int");
  }
  for (const auto& [path, key] : keys.by_path())
    declare(out, key.id, "node", "var." + path, VariableKey::type_names[key.type]);
  out << "<graph edgedefault=\"directed\">\n";
  GraphMl graph{job.view, keys, out};
  graph.data("title", job.title());
  out << '\n';
  walk(job.view, graph);
  out << "</graph>\n</graphml>\n";
}

}  // namespace decant
