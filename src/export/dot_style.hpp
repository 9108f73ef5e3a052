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
  DotAttributes transition(MoveId move, bool on_solution) const;

  static constexpr double font_size = 11;

 private:
  std::string ink(Ink which) const { return std::string(job_.style.palette()[which]); }

  const Job& job_;
  const MoveTable& moves_;
  Kinds kinds_;
};

}  // namespace decant
