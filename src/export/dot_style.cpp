#include "export/dot_style.hpp"

#include "base/escape.hpp"
#include "base/text.hpp"
#include "scene/faces/face.hpp"

namespace decant {

DotStyle::DotStyle(const Job& job) : job_(job), moves_(job.view.space().model().moves), kinds_(moves_) {}

DotDefaults DotStyle::defaults() const {
  const Solution& solution = job_.view.solution();
  // The classes tell decant, when it reads the file back, what no state or edge could.
  std::string classes = "decant";
  if (solution.outcome != Solution::no_goal) classes += " has-goal";
  if (job_.view.space().weighted()) classes += " weighted";
  if (!job_.view.is_whole()) classes += " partial";
  const Face* face = job_.style.type.face.get();
  const std::string font = face != nullptr ? face->family().names.front() : "Helvetica";
  DotDefaults defaults{{{"bgcolor", ink(Ink::page)},
                        {"class", classes},
                        {"fontcolor", ink(Ink::text)},
                        {"fontname", font},
                        {"label", escape::dot_label(job_.title())},
                        {"labelloc", "t"},
                        {"outputorder", "edgesfirst"}},
                       {{"color", ink(Ink::grey)},
                        {"fillcolor", ink(Ink::page)},
                        {"fontcolor", ink(Ink::text)},
                        {"fontname", font},
                        {"fontsize", fmt::format("{}", font_size)},
                        {"height", "0.3"},
                        {"margin", "0.06,0.03"},
                        {"shape", "box"},
                        {"style", "rounded,filled"},
                        {"width", "0.3"}},
                       {{"arrowsize", "0.6"},
                        {"color", ink(Ink::grey)},
                        {"cost", "1"},
                        {"fontcolor", ink(Ink::muted)},
                        {"fontname", font},
                        {"fontsize", fmt::format("{}", name_size(false))}}};
  if (!solution.goal.empty()) defaults.graph.push_back({"goal", escape::dot_label(solution.goal)});
  return defaults;
}

DotAttributes DotStyle::state(Roles roles) const {
  DotAttributes attributes;
  if (const std::string classes = roles.classes(); !classes.empty())
    attributes.push_back({"class", classes.substr(1)});
  if (roles.start || roles.solution)
    attributes.insert(attributes.end(), {{"color", ink(Ink::text)},
                                         {"fillcolor", ink(roles.start ? Ink::text : Ink::gold)},
                                         {"fontcolor", ink(roles.start ? Ink::page : Ink::on_gold)},
                                         {"penwidth", "1.5"}});
  else if (roles.trace)
    attributes.insert(attributes.end(),
                      {{"color", ink(Ink::trace)}, {"fillcolor", ink(Ink::pale_trace)}, {"penwidth", "1.5"}});
  if (roles.goal) attributes.push_back({"peripheries", "2"});
  if (roles.frontier) attributes.push_back({"style", "rounded,filled,dashed"});
  return attributes;
}

// Of two values for one attribute, the later holds.
void DotStyle::add_tint(Roles roles, Tint tint, DotAttributes& attributes) const {
  if (roles.start || roles.solution) attributes.push_back({"penwidth", "3"});
  if (tint != tint::blank && !roles.trace && (roles.start || !roles.solution))
    attributes.push_back({"color", ink(strong_ink(tint))});
  if (!roles.start)
    attributes.insert(attributes.end(), {{"fillcolor", ink(pale_ink(tint))}, {"fontcolor", ink(Ink::text)}});
}

DotAttributes DotStyle::card(Roles roles) const {
  DotAttributes attributes{{"labelloc", "t"},
                           {"margin", "0.06,0.07"},
                           {"fontcolor", ink(Ink::text)},
                           {"style", roles.frontier ? "rounded,dashed" : "rounded"}};
  if (roles.start || roles.solution)
    attributes.insert(attributes.end(),
                      {{"color", ink(roles.start ? Ink::text : Ink::amber)}, {"penwidth", "3"}});
  return attributes;
}

DotAttributes DotStyle::transition(MoveId move, ArcRoles roles) const {
  DotAttributes attributes{{"label", escape::dot_label(moves_[move].name)}};
  if (moves_[move].cost != 1) attributes.push_back({"cost", moves_[move].cost.to_string()});
  const KindStyle& kind = kind_styles[kinds_.of_move[move]];
  if (roles != 0) attributes.push_back({"class", arc_role::classes(roles).substr(1)});
  if ((roles & arc_role::taken) != 0) {
    // Two colours make a double line: the trace's is hollow, or runs beside the solution's.
    const bool is_best = (roles & arc_role::solution) != 0;
    const bool is_users = (roles & arc_role::trace) != 0;
    const std::string colour = ink(is_best ? Ink::text : Ink::trace);
    if ((roles & arc_role::loop) != 0) attributes.push_back({"style", "dashed"});
    attributes.insert(attributes.end(), {{"color", is_users ? colour + ":invis:" + ink(Ink::trace) : colour},
                                         {"fontcolor", colour},
                                         {"fontsize", fmt::format("{}", name_size(true))},
                                         {"penwidth", is_users ? "1.5" : "3"}});
  } else if (kind.ink != Ink::grey) {
    attributes.push_back({"color", ink(kind.ink)});
    if (kind.dash != Dash::solid)
      attributes.push_back({"style", kind.dash == Dash::dotted ? "dotted" : "dashed"});
  }
  return attributes;
}

}  // namespace decant
