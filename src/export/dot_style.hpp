#pragma once

#include "export/job.hpp"
#include "graphviz/write.hpp"
#include "scene/kinds.hpp"

namespace decant {

/// The attributes that DOT has with and without geometry.
class DotStyle {
 public:
  explicit DotStyle(const Job& job);

  DotDefaults defaults() const;
  /// All but the label.
  DotAttributes state(Roles roles) const;
  DotAttributes transition(MoveId move, ArcRoles roles) const;

  /// What replaces the fill of a state that lists moves.
  void add_tint(Roles roles, Tint tint, DotAttributes& attributes) const;
  DotAttributes card(Roles roles) const;

  static constexpr double font_size = 11;
  static constexpr double name_size(bool on_solution) { return on_solution ? 11 : 8; }

 private:
  std::string ink(Ink which) const { return std::string(job_.style.palette()[which]); }

  const Job& job_;
  const MoveTable& moves_;
  Kinds kinds_;
};

}  // namespace decant
