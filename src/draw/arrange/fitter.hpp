#pragma once

#include "draw/arrange/diagram.hpp"
#include "layout/layered/layered.hpp"

namespace decant {

/// A diagram's text, wrapped at one width.
struct Variant {
  Measured measured;
  double cost;  // of such wrapping, as a factor on the figure's
};

/// The width of a figure of pleasing proportions that holds this much text.
double natural_width(const Sizes& sizes);

/// Keeps, of all the layerings offered, the wrap and the direction that suit the page best.
class Fitter {
 public:
  /// `variants` run from the widest wrap to the narrowest. Nothing larger than `limit` is kept.
  Fitter(const Brief& brief, const DiagramAims& aims, const std::vector<Variant>& variants, Point limit);

  void offer(const Layering& layering);
  /// Of the best so far; without end if nothing fits.
  double width() const { return best_ ? best_->candidate.size.x : HUGE_VAL; }
  std::optional<Arrangement> finish_best();

 private:
  struct Candidate {
    const Variant* variant;
    Flow flow;
    Point size;  // the least possible, or the draft's once there is one
    double factor;
  };
  struct Drafted {
    Candidate candidate;
    Spacing spacing;
    Draft draft;
    bool is_bent;  // its spine
  };

  Point axes(Flow flow) const;
  bool fits(Point size) const { return size.x <= limit_.x && size.y <= limit_.y; }
  double cost_of(const Candidate& candidate) const;
  bool may_wind(const Layering& layering, Point across) const;
  std::vector<Candidate> candidates(const Layering& layering) const;
  DraftAims draft_aims(const Candidate& candidate) const;
  void stretch();
  std::optional<Drafted> try_draft(const Layering& layering, Candidate candidate) const;

  const Brief& brief_;
  const Room& room_;
  const DiagramAims& aims_;
  const std::vector<Variant>& variants_;
  Point limit_;
  bool is_wordy_;  // so a document would shrink it in any case
  std::optional<Drafted> best_;
  Layering best_layering_;
};

}  // namespace decant
