#include <fmt/format.h>

#include "base/escape.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/lettering.hpp"
#include "export/dot_style.hpp"
#include "export/formats.hpp"
#include "export/streamed_dot.hpp"

namespace decant {
namespace {

constexpr double least_scale = 1.5;  // where the figure names only the steps
constexpr double most_scale = 40;
constexpr double row_height = 1.2;  // to the font's size
constexpr double font_slack = 1.1;  // Graphviz may find a wider font than Helvetica
constexpr double side_by_side = 5;  // from a step to the move back, which Graphviz might paint over it

/// The half size that Graphviz gives a text.
Point half_of(const Typography& type, std::string_view text, double font_size) {
  const Font font = type.text.at_size(font_size);
  Point half;
  for (const std::string_view line : split(text, "\n"))
    half = {std::max(half.x, font.width(line) / 2), half.y + font_size * row_height / 2};
  return half;
}

/// The figure's arrangement in Graphviz's terms. DOT has every label and name whole and unwrapped, so that it
/// reads back the same, and the arrangement is enlarged until they have room.
class DotGeometry {
 public:
  DotGeometry(const View& view, const Figure& figure, const DotStyle& style)
      : scene_(figure.scene),
        type_(figure.style.type),
        arrangement_(figure.arrangement),
        geometry_(arrangement_.geometry),
        style_(style) {
    view.for_each_arc([&](const Arc& arc) { roles_.push_back(view.roles(arc)); });
    double wanted = geometry_.lines_apart ? name_growth() : least_scale;
    for (std::size_t i = 0; i < scene_.states.size(); ++i) {
      const Point text = half_of(type_, scene_.states[i].label, DotStyle::font_size);
      const Point half = halves_.emplace_back(Point{std::max(text.x + 5, 11.0), std::max(text.y + 3, 11.0)});
      const Point room = arrangement_.labels.all ? arrangement_.labels.of(i)->outline.half
                                                 : Point{1, 1} * (geometry_.spacing / 2);
      wanted = std::max({wanted, (half.x + (arrangement_.labels.all ? 0 : 3)) / room.x,
                         arrangement_.labels.all ? half.y / room.y : 0});
    }
    scale_ = std::min(std::ceil(wanted * 10 - 0.5) / 10, most_scale);
    for (std::size_t i = 0; geometry_.lines_apart && i < halves_.size(); ++i)
      halves_[i] = arrangement_.labels.of(i)->outline.half * scale_;
  }

  std::string position(std::size_t state) { return text_of(std::array{geometry_.centres[state]}); }

  void build(DotBuilder& graph) {
    for (std::size_t i = 0; i < scene_.states.size(); ++i) {
      const SceneState& state = scene_.states[i];
      DotAttributes attributes = style_.state(state.roles);
      if (scene_.colouring.use == Colouring::always) style_.add_tint(state.roles, state.tint, attributes);
      attributes.push_back({"label", escape::dot_label(state.label)});
      if (scene_.has_groups) attributes.push_back({"size", std::to_string(state.size)});
      attributes.push_back({"pos", position(i)});
      if (geometry_.lines_apart) add_size(i, attributes);
      graph.add_node(state.id, attributes);
    }
    // In the order of the moves, so that the file reads back with the same solution.
    for (std::uint32_t arc = 0; arc < scene_.arcs.size(); ++arc) add_edge(graph, arc);
  }

 private:
  /// How much wider than in the figure the names are.
  double name_growth() const {
    double growth = 1;
    for (std::uint32_t arc = 0; arrangement_.is_named && arc < scene_.arcs.size(); ++arc) {
      const std::uint32_t index = arrangement_.lines.line_of(arc);
      const Line& line = arrangement_.lines.all[index];
      const double room =
          line.listed ? arrangement_.labels.of(line.from)->outline.half.x - card_padding - loop_sign_width / 2
                      : arrangement_.names[index].half.x;
      if (room > 0)
        growth = std::max(growth, half_of(type_, trim(scene_.move_of(arc).name),
                                          DotStyle::name_size(scene_.arcs[arc].traces != 0))
                                          .x /
                                      room);
    }
    return growth;
  }

  // A card has no fill, which would cover the moves that it lists.
  void add_size(std::size_t state, DotAttributes& attributes) const {
    constexpr double points_to_an_inch = 72;
    attributes.push_back({"width", fmt::format("{:.2f}", 2 * halves_[state].x / points_to_an_inch)});
    attributes.push_back({"height", fmt::format("{:.2f}", 2 * halves_[state].y / points_to_an_inch)});
    if (arrangement_.labels.of(state)->rows.empty()) return;
    std::ranges::move(style_.card(scene_.states[state].roles), std::back_inserter(attributes));
  }

  Outline outline_of(std::size_t state) const {
    const Outline outline = Outline{halves_[state], 7}.grown(scene_.states[state].roles.goal ? 4 : 0);
    return {outline.half * (1 / scale_), outline.corner / scale_};
  }

  std::string text_of(std::span<const Point> points) {
    for (const Point& point : points)
      numbers_ << (&point == points.data() ? "" : " ") << Tenths{point.x * scale_} << ','
               << Tenths{(geometry_.bounds.high.y - point.y) * scale_};
    numbers_.flush();
    return std::exchange(text_, {});
  }

  // A listed move is a short arrow in front of its name.
  Path path_of(std::uint32_t index, const std::optional<Point>& name) const {
    const SceneArc& arc = scene_.arcs[index];
    const std::uint32_t place = arrangement_.lines.line_of(index);
    const Line& line = arrangement_.lines.all[place];
    if (line.listed) {
      const Point centre = geometry_.centres[line.from];
      const Point tail{centre.x - halves_[line.from].x / scale_ + card_padding, name.value_or(centre).y};
      return Path::line(tail, tail + Point{loop_sign_width - 3, 0});
    }
    Path path = between(geometry_.routes[place].path, outline_of(line.from), outline_of(line.to));
    if (arc.from == line.from) return path;
    Path back = path.reversed();
    const Point aside =
        turned(back.direction(back.end() / 2)) * (line.traces != 0 ? side_by_side / scale_ : 0);
    back.transform([&](Point point) { return point + aside; });
    return back;
  }

  void add_edge(DotBuilder& graph, std::uint32_t index) {
    const SceneArc& arc = scene_.arcs[index];
    const bool is_step = arc.traces != 0;
    const Lines& lines = arrangement_.lines;
    const Line& line = lines.all[lines.line_of(index)];
    std::optional<Point> name = name_centre(arrangement_, type_, lines.link_of[index]);
    const Path path = path_of(index, name);
    const Ruler ruler(path);
    const double head = std::min((is_step ? 9 : 6) / scale_, ruler.length() / 2);
    if (!name) {
      const double place = ruler.place(ruler.length() * (is_step ? 0.5 : 0.3));
      const Point aside = turned(path.direction(place));
      const double stacked = DotStyle::name_size(false) * row_height * (lines.link_of[index] - line.first);
      name = path.at(place) +
             Point{aside.x * 22, aside.y * 8 + (arc.from == line.from ? stacked : 0)} * (1 / scale_);
    }
    DotAttributes attributes = style_.transition(arc.move, roles_[index]);
    if (scene_.has_groups) attributes.push_back({"count", std::to_string(arc.count)});
    if (line.listed) {
      name->x = path.back().x +
                (half_of(type_, scene_.move_of(index).name, DotStyle::name_size(false)).x * font_slack + 3) /
                    scale_;
      if (line.from != line.to && lines.link_of[index] == line.first && !scene_.move_of(index).name.empty())
        add_target(line, attributes);
    }
    attributes.push_back({"pos", "e," + text_of(std::array{path.back()}) + ' ' +
                                     text_of(path.slice(0, ruler.place(ruler.length() - head)).points())});
    attributes.push_back({"lp", text_of(std::array{*name})});
    graph.add_edge(arc.from, arc.to, attributes);
  }

  void add_target(const Line& line, DotAttributes& attributes) {
    const Label& card = *arrangement_.labels.of(line.from);
    const CardRow& row = *std::ranges::find(card.rows, line.first, &CardRow::link);
    const std::string& text = row.text;
    const Point at = geometry_.centres[line.from] - card.outline.half + row.at +
                     Point{half_of(type_, text, DotStyle::name_size(false)).x / scale_, 0};
    attributes.push_back({"headlabel", escape::dot_label(text)});
    attributes.push_back({"labelfontsize", fmt::to_string(DotStyle::name_size(false))});
    attributes.push_back({"head_lp", text_of(std::array{at})});
  }

  const Scene& scene_;
  const Typography& type_;
  const Arrangement& arrangement_;
  const Geometry& geometry_;
  const DotStyle& style_;
  std::vector<ArcRoles> roles_;
  std::vector<Point> halves_;  // of the states, in points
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
  DotGeometry geometry(job.view, job.graph_figure(), style);
  out << "// Draw this arrangement with: neato -n2 -Tsvg. Any other engine lays the graph out afresh.\n";
  // cgraph spends seconds sorting the strings of so many curves, which are only texture at this size.
  constexpr std::size_t most_curves = 50'000;
  std::size_t state = 0;
  if (job.view.transitions() > most_curves)
    return write_streamed_dot(job, out, [&] { return geometry.position(state++); });
  write_with_cgraph(out, style.defaults(), [&](DotBuilder& graph) { geometry.build(graph); });
}

}  // namespace decant
