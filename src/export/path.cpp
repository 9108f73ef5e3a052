#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"

namespace decant {

void write_path(Job& job, Writer& out) {
  for (const Trace& trace : job.view.traces()) {
    for (std::size_t step = 0; step <= trace.arcs.size(); ++step)
      out << (step == 0 ? "" : " -> ") << one_line(job.view.text().label(trace.state_after(step)));
    out << '\n';
  }
}

}  // namespace decant
