#include "base/json_writer.hpp"
#include "core/values/changes.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

struct NodeLink {
  const View& view;
  Writer& out;
  JsonWriter& json;
  const StateSpace& space = view.space();
  WrittenIds ids{space, escape::json};
  JsonPieces pieces{};
  // Runs of states have the same roles, and runs of transitions the same source.
  std::optional<Roles> last_roles{};
  StateId source = no_state;
  std::string role_members{}, source_member{};

  void write_id(JsonWriter& to, StateId state) {
    ids.are_numbers() ? to.value(state) : to.raw(ids.text(state));
  }
  void expect(StateId state) const { ids.expect(state); }

  std::string members_for(Roles roles) {
    return pieces.text_of([&](JsonWriter& members) {
      for (const auto& [name, holds] : named(roles)) members.field(name, holds);
      if (has_trace(view)) members.field("trace", roles.trace);
    });
  }

  [[gnu::flatten]] void state(StateId state, Roles roles) {
    if (std::exchange(last_roles, roles) != roles) role_members = members_for(roles);
    json.new_line().begin_object();
    write_id(json.key("id"), state);
    json.field("label", view.text().label(state));
    json.key("state").raw(space.model().json(space.state(state)));
    json.field("depth", space.depth(state));
    json.raw(role_members);
    if (view.reduction() != nullptr) json.field("size", view.size(state));
    write_variables(json.key("vars"), space.variables(state));
    json.end_object();
  }

  void begin_transitions() {
    end_list();
    json.key("edges").begin_array();
  }

  std::string describe(MoveId id, ArcRoles roles) {
    const Move& move = space.model().moves[id];
    return pieces.text_of([&](JsonWriter& members) {
      members.field("move", move.name);
      members.field("cost", move.cost);
      for_each_role(view, roles, [&](std::string_view name, bool holds) { members.field(name, holds); });
    });
  }

  [[gnu::flatten]] void transition(const Arc& arc, std::string_view description) {
    if (std::exchange(source, arc.from) != arc.from)
      source_member = pieces.text_of([&](JsonWriter& member) { write_id(member.key("source"), source); });
    json.new_line().begin_object();
    json.raw(source_member);
    write_id(json.key("target"), arc.to);
    if (view.reduction() != nullptr) json.field("count", view.count(arc));
    json.raw(description);
    json.end_object();
  }

  void end_list() {
    out << '\n';
    json.end_array();
  }
};

// Beside the title, these tell decant, when it reads the file back, what no state or edge could.
void write_graph_members(const Job& job, JsonWriter& json) {
  json.field("title", job.title());
  const Solution& solution = job.view.solution();
  if (solution.outcome != Solution::no_goal) json.field("goal_in_words", solution.goal);
  if (job.view.space().weighted()) json.field("minimises_cost", true);
  if (!job.view.is_whole()) json.field("is_partial", true);
}

}  // namespace

void write_json(Job& job, Writer& out) {
  JsonWriter json(out);
  json.object([&] {
    json.field("directed", true);
    json.field("multigraph", true);
    json.key("graph").object([&] { write_graph_members(job, json); });
    json.key("nodes").begin_array();
    NodeLink lists{job.view, out, json};
    walk(job.view, lists);
    lists.end_list();
  });
  out << '\n';
}

}  // namespace decant
