#include "export/job.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/reveal.hpp"

namespace decant {
namespace {

Style style_for(const OutputOptions& options, const About& about, const Solution& solution) {
  Livery livery = livery_of(options, about);
  livery.accents_trace = solution.trace && (solution.steps.empty() || !options.solution);
  Style style(options.theme.empty() ? themes().front() : find_row(themes(), "theme", options.theme), livery);
  style.type = typography_in(options.font);
  return style;
}

}  // namespace

Job::Job(const StateSpace& space, const Solution& solution, OutputOptions chosen)
    : options(std::move(chosen)),
      style(style_for(options, space.model().about, solution)),
      reduction(reduces(options) ? std::make_unique<Reduction>(space, solution, options) : nullptr),
      view(space, solution, options, reduction.get()) {}

bool Job::fits_a_figure() const {
  return std::max(view.transitions(), view.states()) <= limits::figure_transitions;
}

Scene Job::scene(bool may_be_sheet) const {
  if (!fits_a_figure())
    fail(Error::limit,
         "{} and {} are past the limit of {} for a figure; draw part with --view, --focus or --depth",
         counted(view.states(), "state"), counted(view.transitions(), "transition"),
         grouped(limits::figure_transitions));
  return make_scene(view, options, may_be_sheet);
}

const Figure& Job::figure() {
  if (options.reveal && !revealed_) revealed_ = reveal(whole_figure(), *options.reveal, options);
  return revealed_ ? *revealed_ : whole_figure();
}

const Figure& Job::whole_figure() {
  if (!figure_) figure_ = make_figure(scene(), style, options, warnings);
  return *figure_;
}

const Figure& Job::graph_figure() {
  if (!graph_figure_ && whole_figure().scene.is_sheet)
    graph_figure_ = make_figure(scene(false), style, options, warnings);
  return graph_figure_ ? *graph_figure_ : *figure_;
}

std::string Job::title() const {
  return valid_utf8(options.title.value_or(view.space().model().about.title));
}

}  // namespace decant
