#include "explorer/page_figure.hpp"

#include <ranges>

#include "base/text.hpp"
#include "explorer/page_pool.hpp"

namespace decant {
namespace {

bool coincide(Point a, Point b) { return page_units(length(a - b)) == 0; }

class PageFigure {
 public:
  PageFigure(const Figure& figure, PageShapes& shapes, Fields& fields)
      : scene_(figure.scene),
        arrangement_(figure.arrangement),
        lines_(arrangement_.lines),
        geometry_(arrangement_.geometry),
        drawing_(figure.drawing),
        shapes_(shapes),
        fields_(fields) {}

  void write() {
    write_bounds();
    fields_.open("spacing") << fmt::format("{:.4g}", geometry_.spacing);
    fields_.flag("linesApart", geometry_.lines_apart);
    fields_.flag("allNamed", arrangement_.is_named);
    fields_.flag("hasPictures", !scene_.pictures.empty());
    write_states();
    write_routes();
    write_shapes();
    write_landmarks();
    write_legend();
  }

 private:
  auto states() const { return std::views::iota(std::size_t{0}, scene_.states.size()); }

  // A narrow graph has a page of the usual width, which would leave it tiny on a phone.
  void write_bounds() {
    Box box = geometry_.bounds;
    for (const Shape& shape : drawing_.graph.shapes)
      if (shape.owner.kind == Owner::axes || std::holds_alternative<Text>(shape.form))
        box.include(bounds_of(shape));
    fields_.column("bounds", std::array{box.low.x, box.low.y, box.high.x, box.high.y},
                   [](double edge) { return Tenths{edge}; });
  }

  void write_states() {
    fields_.column("xs", geometry_.centres, [](Point centre) { return page_units(centre.x); });
    fields_.column("ys", geometry_.centres, [](Point centre) { return page_units(centre.y); });
    Pool outlines;
    fields_.column("outlineOf", states(), [&](std::size_t state) {
      const Outline outline = arrangement_.extent(scene_, state);
      return outlines.number(
          fmt::format("[{:.1f},{:.1f},{:.1f}]", outline.half.x, outline.half.y, outline.corner));
    });
    outlines.write(fields_.open("outlines"));
    std::vector<std::size_t> labelled;
    std::ranges::copy_if(states(), std::back_inserter(labelled),
                         [&](std::size_t state) { return arrangement_.labels.of(state) != nullptr; });
    fields_.column("labels", labelled, [&](std::size_t state) {
      return fmt::format("[{},{}]", state, escape::json(join(arrangement_.labels.of(state)->lines, "\n")));
    });
  }

  bool is_straight(std::size_t index) const {
    const Path& path = geometry_.routes[index].path;
    const Line& line = lines_.all[index];
    return path.curves() == 1 && line.from != line.to && path.is_straight(0) &&
           coincide(path.points().front(), geometry_.centres[line.from]) &&
           coincide(path.back(), geometry_.centres[line.to]);
  }

  // The page takes an arc without a route to run straight.
  void write_routes() {
    std::vector<std::size_t> bent;
    for (std::size_t i = 0; i < lines_.all.size(); ++i)
      if (!lines_.all[i].listed && !is_straight(i)) bent.push_back(i);
    std::vector<std::uint32_t> listed;
    for (const Link& link : lines_.links)
      if (lines_.all[link.line].listed) listed.push_back(link.arc);
    fields_.column("listed", listed);
    Writer& out = fields_.open("routes");
    write_array(out, bent, [&](std::size_t i) {
      out << '[' << lines_.links[lines_.all[i].first].arc;
      write_points(out, geometry_.routes[i].path, geometry_.centres[lines_.all[i].from]);
      out << ']';
    });
  }

  bool is_whole_route(const Shape& shape) const {
    const Path* path = std::get_if<Path>(&shape.form);
    const std::uint32_t line = lines_.links[shape.owner.index].line;
    return path != nullptr && shape.owner.index == lines_.all[line].first &&
           std::ranges::equal(path->points(), geometry_.routes[line].path.points(), coincide);
  }

  /// 0 for none, a state's place plus 1, or minus an arc's less 1.
  long long owner_of(const Shape& shape) const {
    if (shape.owner.kind == Owner::state) return shape.owner.index + 1LL;
    return shape.owner.kind == Owner::link ? -1LL - lines_.links[shape.owner.index].arc : 0;
  }

  /// An owner's shapes are placed from its centre, or from that of its arc's tail.
  const std::string& text_of(const Shape& shape) {
    const long long owner = owner_of(shape);
    if (owner == 0) return shapes_.text_of(shape);
    if (owner > 0) return shapes_.text_of(shape, geometry_.centres[shape.owner.index]);
    if (is_whole_route(shape)) return shapes_.text_of_route(shape.look);
    return shapes_.text_of(shape, geometry_.centres[scene_.arcs[lines_.links[shape.owner.index].arc].from]);
  }

  // A run of like shapes is one shape and then its owners, each as a step from the last.
  void write_shapes() {
    const Shapes& all = drawing_.graph.shapes;
    const auto past_axes =
        std::ranges::find_if(all, [](const Shape& shape) { return shape.owner.kind != Owner::axes; });
    fields_.column("backdrop", std::span(all.begin(), past_axes),
                   [&](const Shape& shape) { return shapes_.text_of(shape); });
    Writer& out = fields_.open("runs") << '[';
    std::string running;
    long long last_owner = 0;
    for (const Shape& shape : std::span(past_axes, all.end())) {
      if (const std::string& text = text_of(shape); text != running) {
        out << (running.empty() ? "[" : "],[") << text;
        running = text;
      }
      const long long owner = owner_of(shape);
      out << ',' << owner - std::exchange(last_owner, owner);
    }
    out << (running.empty() ? "]" : "]]");
  }

  void write_landmarks() {
    std::vector<Pin> pins = arrangement_.pins;
    std::erase_if(pins, [](const Pin& pin) { return !pin.landmark; });
    fields_.objects("landmarks", pins, [&](Fields& landmark, const Pin& pin) {
      landmark.open("state") << pin.state;
      landmark.text("word", scene_.landmarks[*pin.landmark].word);
      landmark.open("dx") << Tenths{pin.box.centre().x};
      landmark.open("dy") << Tenths{pin.box.centre().y};
    });
  }

  void write_legend() {
    const Section& legend = drawing_.legend;
    fields_.open("legendSize") << '[' << Tenths{drawing_.size.x} << ',' << Tenths{legend.bottom - legend.top}
                               << ']';
    fields_.column("legend", legend.shapes, [&](const Shape& shape) {
      return shapes_.text_of(shape, {0, legend.top});
    });
  }

  const Scene& scene_;
  const Arrangement& arrangement_;
  const Lines& lines_;
  const Geometry& geometry_;
  const Drawing& drawing_;
  PageShapes& shapes_;
  Fields& fields_;
};

}  // namespace

void write_page_figure(const Figure& figure, PageShapes& shapes, Fields& fields) {
  PageFigure(figure, shapes, fields).write();
}

}  // namespace decant
