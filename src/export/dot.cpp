#include <fmt/format.h>

#include "base/escape.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/marks.hpp"
#include "export/dot_style.hpp"
#include "export/formats.hpp"
#include "export/streamed_dot.hpp"

namespace decant {
namespace {

/// The figure's arrangement in Graphviz's terms, enlarged so that every state has room for its label.
class Geometry {
 public:
  Geometry(const Figure& figure, const DotStyle& style)
      : scene_(figure.scene), placement_(figure.placement), style_(style) {
    const Font font{DotStyle::font_size};
    Point largest;
    for (const SceneState& state : scene_.states) {
      Point half{0, 3};
      for (const std::string_view line : split(state.label, "\n"))
        half = {std::max(half.x, font.width(line) / 2), half.y + 6.6};
      half = {std::max(half.x + 5, 11.0), std::max(half.y, 11.0)};
      outlines_.push_back(Outline{half, 7}.grown(state.roles.goal ? 4 : 0));
      largest = {std::max(largest.x, half.x), std::max(largest.y, half.y)};
    }
    const Point half = placement_.labels.box.half;
    const double wanted = placement_.labels.all ? std::max(largest.x / half.x, largest.y / half.y)
                                                : (2 * largest.x + 6) / placement_.spacing;
    scale_ = std::clamp(std::ceil(wanted * 2) / 2, 1.5, 40.0);
  }

  std::string position(std::size_t state) { return text_of(std::array{placement_.centres[state]}); }

  void build(DotBuilder& graph) {
    for (std::size_t i = 0; i < scene_.states.size(); ++i) {
      const SceneState& state = scene_.states[i];
      DotAttributes attributes = style_.state(state.roles);
      attributes.push_back({"label", escape::dot_label(state.label)});
      attributes.push_back({"pos", position(i)});
      graph.add_node(state.id, attributes);
    }
    for (std::size_t i = 0; i < scene_.links.size(); ++i) {
      const Link& link = scene_.links[i];
      Path line =
          between(placement_.routes[i].path, shrunk(outlines_[link.from]), shrunk(outlines_[link.to]), 0);
      // Graphviz might paint it over the step that it undoes, so it runs alongside.
      if (link.undoes != no_link) line.shift(turned(line.direction(line.end() / 2)) * (5 / scale_));
      add_edge(graph, link.from, link.to, link.move, link.step != 0, line);
      if (link.both()) add_edge(graph, link.to, link.from, link.back, false, line.reversed());
    }
  }

 private:
  Outline shrunk(const Outline& outline) const {
    return {outline.half * (1 / scale_), outline.corner / scale_};
  }

  std::string text_of(std::span<const Point> points) {
    for (const Point& point : points)
      numbers_ << (&point == points.data() ? "" : " ") << Tenths{point.x * scale_} << ','
               << Tenths{(placement_.bottom - point.y) * scale_};
    numbers_.flush();
    return std::exchange(text_, {});
  }

  void add_edge(DotBuilder& graph, std::size_t from, std::size_t to, MoveId move, bool on_solution,
                const Path& line) {
    const Ruler ruler(line);
    const double head = std::min((on_solution ? 9 : 6) / scale_, ruler.length() / 2);
    const double label_place = ruler.place(ruler.length() * (on_solution ? 0.5 : 0.3));
    const Point aside = turned(line.direction(label_place));
    DotAttributes attributes = style_.transition(move, on_solution);
    attributes.push_back({"pos", "e," + text_of(std::array{line.back()}) + ' ' +
                                     text_of(line.slice(0, ruler.place(ruler.length() - head)).points())});
    attributes.push_back(
        {"lp", text_of(std::array{line.at(label_place) + Point{aside.x * 22, aside.y * 8} * (1 / scale_)})});
    graph.add_edge(from, to, attributes);
  }

  const Scene& scene_;
  const Placement& placement_;
  const DotStyle& style_;
  std::vector<Outline> outlines_;
  double scale_ = 1;
  std::string text_;
  Writer numbers_{[this](std::string_view piece) { text_ += piece; }};
};

}  // namespace

void write_dot(Job& job, Writer& out) {
  if (!job.options.bare && !job.fits_a_figure())
    job.warnings.push_back(
        fmt::format("the DOT has no geometry, as with --bare: a figure holds at most {} transitions",
                    grouped(limits::figure_transitions)));
  if (job.options.bare || !job.fits_a_figure()) return write_streamed_dot(job, out);

  const DotStyle style(job);
  Geometry geometry(job.figure(), style);
  out << "// Draw this arrangement with: neato -n2 -Tsvg. Any other engine lays the graph out afresh.\n";
  // cgraph spends seconds sorting the strings of so many curves, which are only texture at this size.
  constexpr std::size_t most_curves = 50'000;
  std::size_t state = 0;
  if (job.view.transitions() > most_curves)
    return write_streamed_dot(job, out, [&] { return geometry.position(state++); });
  write_with_cgraph(out, style.defaults(), [&](DotBuilder& graph) { geometry.build(graph); });
}

}  // namespace decant
