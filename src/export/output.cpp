#include "decant/output.hpp"

#include <ostream>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/arrange/layouts.hpp"
#include "export/advice.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/report/report.hpp"
#include "scene/faces/family.hpp"

namespace decant {
namespace {

void check_range(std::string_view name, double value, double least, double most) {
  if (!(value >= least && value <= most))
    fail(Error::bad_input, "--{} must be from {} to {}, not {}", name, least, most, value);
}

void check_side(std::string_view name, double pixels, double usual_least, const OutputOptions& options) {
  const double usual_font = Typography().label.size;
  const double least = std::floor(usual_least * options.font_size.value_or(usual_font) / usual_font);
  if (!(pixels >= least && pixels <= limits::page_side))
    fail(Error::bad_input, "--{} must be from {} to {} px{}, not {:.6g}", name, least, limits::page_side,
         options.font_size ? " at that --font-size" : "", pixels);
}

void write_to(std::ostream& stream, std::string_view what, const std::function<void(Writer&)>& write) {
  Writer out([&](std::string_view piece) {
    if (!stream.write(piece.data(), static_cast<std::streamsize>(piece.size())).flush())
      fail(Error::io, "cannot write the {} to its stream", what);
  });
  write(out);
  out.flush();
}

}  // namespace

void check(const OutputOptions& options, std::string_view format) {
  const ViewKind& view = find_row(view_kinds(), "view", options.view);
  const Layout& layout = find_row(layouts(), "layout", options.layout);
  find_row(labellings(), "labels", options.labels);
  if (find_row(directions(), "direction", options.direction).value != Direction::either &&
      !layout.has_direction)
    fail(Error::bad_input, "--layout {} has no direction; leave --direction out, or use --layout diagram",
         layout.name);
  if (!options.theme.empty()) find_row(themes(), "theme", options.theme);
  if (!options.reduce.empty()) find_row(reducers(), "reduction", options.reduce);
  if (!options.reduce.empty() && !options.group_by.empty())
    fail(Error::bad_input,
         "give --group-by or --reduce, not both; to do both, write the groups to a file and reduce that");
  if (reduces(options) && layout.name == "lattice")
    fail(Error::bad_input,
         "groups have no positions, so --layout lattice cannot go with --group-by or --reduce");
  if (!options.font.empty()) find_family(options.font);
  livery_of(options, {});
  if (options.font_size)
    check_range("font-size", *options.font_size, limits::least_font, limits::largest_font);
  if (options.width) check_side("width", *options.width, limits::least_width, options);
  if (options.height) check_side("height", *options.height, limits::least_height, options);
  if (options.reveal && reduces(options))
    fail(Error::bad_input,
         "--reveal shows a search among states, so it cannot go with --group-by or --reduce");
  check_range("scale", options.scale, 0.01, 100);
  check_range("timeout", options.timeout, 0.001, 1e9);
  if (!options.solution && view.is_solution())
    fail(Error::bad_input, "--no-solution cannot go with --view {}, which shows the solution", view.name);
  if (!format.empty() && find_row(formats(), "format", format).write == write_path && !options.solution)
    fail(Error::bad_input, "--no-solution cannot go with the format path, which is the solution");
}

Output::Output(const StateSpace& space, const Solution& solution, OutputOptions options) {
  check(options);
  job_ = std::make_unique<Job>(space, solution, std::move(options));
}

Output::~Output() = default;

void Output::write(std::ostream& stream, std::string_view format) {
  const Format& row = find_row(formats(), "format", format);
  check(job_->options, format);
  write_to(stream, row.name, [&](Writer& out) { row.write(*job_, out); });
}

void Output::report(std::ostream& stream, const ReportOptions& options) const {
  const View& whole = job_->view.whole();
  Report report{whole.space(), whole.solution(), whole.text(), options, groups(), notes()};
  if (std::string advice = advise(*job_); !advice.empty()) report.notes.push_back(std::move(advice));
  write_to(stream, "report", [&](Writer& out) {
    options.json ? write_json_report(report, out) : write_text_report(report, out);
  });
}

std::vector<std::string> Output::notes() const {
  const View& whole = job_->view.whole();
  std::vector<std::string> all = whole.space().notes();
  all.insert(all.end(), whole.solution().notes.begin(), whole.solution().notes.end());
  if (job_->reduction && !job_->reduction->note().empty()) all.push_back(job_->reduction->note());
  return all;
}

std::optional<Groups> Output::groups() const {
  const Reduction* reduction = job_->reduction.get();
  if (reduction == nullptr) return {};
  return Groups{reduction->space().states(), reduction->space().transitions(), reduction->basis(),
                reduction->note()};
}

const std::vector<std::string>& Output::warnings() const { return job_->warnings; }

}  // namespace decant
