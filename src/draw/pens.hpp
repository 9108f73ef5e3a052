#pragma once

#include "draw/arrange/arrangement.hpp"

namespace decant {

/// How heavily a graph's lines are drawn, which follows from how much room they have.
struct Pens {
  enum Heads { no_heads, midway, at_ends };
  enum Kinds {
    styled,    // by colour, weight and dash, for the legend to explain
    coloured,  // which only helps the names
    plain,
    tinted,  // as their states are
  };

  double line_width = 1.3;
  double line_opacity = 0.8;
  double step_width = 3.4;
  Heads heads = midway;
  Kinds kinds = styled;
  bool two_tone = true;            // each half of a two-way line has the style of the move towards that end
  bool slopes_tell_kinds = false;  // so all kinds can have one weight
  bool badges_at_tails = false;
  bool marks_ties = true;             // the states of equally good solutions are pale gold
  bool bands_ties = true;             // and their moves lie on a gold band
  bool tints = false;                 // states show the scene's colouring
  bool tints_traces = false;          // and so do those that are otherwise gold or pink
  bool accents_outlines = false;      // of the solution's states, when their fill is a tint
  bool marks_forms = true;            // of traps and dead ends, which the least dots cannot
  Look faint = pen(Ink::faint, 0.7);  // opaque, so that overlaps never darken

  bool colours_kinds() const { return kinds == styled || kinds == coloured; }
  /// Those of a state's marks that are drawn.
  StateMarks marks(const StateMarks& all) const;
  Look tinted_line(Tint tint) const;
  Look line(std::uint8_t kind) const;
  /// Under a move of another solution that is as good.
  Look tie_band() const;
  /// Of such a move whose line can be followed.
  Look tie_line() const { return pen(Ink::amber, 1.7 * line_width); }
};

Pens choose_pens(const Scene& scene, const Arrangement& arrangement);

}  // namespace decant
