#include "base/escape.hpp"
#include "base/text.hpp"
#include "explorer/page_data.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/svg.hpp"
#include "page_source.hpp"

namespace decant {

void write_html(Job& job, Writer& out) {
  const Scene& scene = job.graph_figure().scene;
  // Between each pair of marks is the name of what goes there.
  const std::vector<std::string_view> pieces = split(page_source, "%%");
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i % 2 == 0) {
      out << pieces[i];
    } else if (pieces[i] == "title") {
      out << escape::xml(scene.heading.empty() ? "State graph" : scene.heading);
    } else if (pieces[i] == "description") {
      out << escape::xml(describe_figure(scene));
    } else {
      write_page_data(job.view, job.graph_figure(), job.options, out);
    }
  }
}

}  // namespace decant
