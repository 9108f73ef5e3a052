#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"

namespace decant {

void write_path(Job& job, Writer& out) {
  std::string_view separator;
  for (const Step& step : job.view.solution().steps)
    out << std::exchange(separator, " -> ") << one_line(job.view.space().label(step.state));
  if (!separator.empty()) out << '\n';
}

}  // namespace decant
