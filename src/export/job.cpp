#include "export/job.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {

Job::Job(const StateSpace& space, const Solution& solution, OutputOptions chosen)
    : options(std::move(chosen)),
      style(find_row(themes(), "theme", options.theme)),
      view(space, solution, options) {}

bool Job::fits_a_figure() const {
  return std::max(view.transitions(), view.states()) <= limits::figure_transitions;
}

const Figure& Job::figure() {
  if (!fits_a_figure())
    fail(Error::limit,
         "{} and {} are past the limit of {} for a figure; draw part with --view, --focus or --depth",
         counted(view.states(), "state"), counted(view.transitions(), "transition"),
         grouped(limits::figure_transitions));
  if (!figure_)
    figure_ = make_figure(make_scene(view, view.traces(), options.title), style, options, warnings);
  return *figure_;
}

std::string Job::title() const {
  return valid_utf8(options.title.value_or(view.space().model().about.title));
}

}  // namespace decant
