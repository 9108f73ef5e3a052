#pragma once

#include "draw/clutter.hpp"
#include "draw/drawing.hpp"
#include "draw/pens.hpp"

namespace decant {

/// A step's number and name, in a layout that kept no room for them.
struct Tag {
  std::size_t step = 0;  // its place among the trace's
  Point badge;
  std::vector<std::string> name;  // empty if there is no room for it
  Point name_at;
};

struct Tagging {
  const Scene& scene;
  const Arrangement& arrangement;
  const Pens& pens;
  const Typography& type;
  bool may_name;
};

/// Finds room for the tags of as many steps of a trace as it can. `arrows` has the visible part of
/// each step.
std::vector<Tag> tag_steps(const Tagging& tagging, const SceneTrace& trace, const std::vector<Path>& arrows,
                           Clutter& clutter);

void draw_tag_name(Shapes& shapes, const Tagging& tagging, const Tag& tag, Owner owner);

}  // namespace decant
