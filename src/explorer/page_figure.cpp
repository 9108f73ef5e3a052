#include "explorer/page_figure.hpp"

#include <ranges>

#include "base/text.hpp"
#include "explorer/page_pool.hpp"

namespace decant {
namespace {

bool coincide(Point a, Point b) { return page_units(length(a - b)) == 0; }

class PageFigure {
 public:
  PageFigure(const Figure& figure, PageShapes& shapes, JsonWriter& json)
      : scene_(figure.scene),
        arrangement_(figure.arrangement),
        lines_(arrangement_.lines),
        geometry_(arrangement_.geometry),
        drawing_(figure.drawing),
        shapes_(shapes),
        json_(json) {}

  void write() {
    write_bounds();
    json_.key("spacing").raw(fmt::format("{:.4g}", geometry_.spacing));
    json_.field("linesApart", geometry_.lines_apart);
    json_.field("allNamed", arrangement_.is_named);
    json_.field("hasPictures", !scene_.pictures.empty());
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
    json_.key("bounds").tuple(Tenths{box.low.x}, Tenths{box.low.y}, Tenths{box.high.x}, Tenths{box.high.y});
  }

  void write_states() {
    json_.column("xs", geometry_.centres, [](Point centre) { return page_units(centre.x); });
    json_.column("ys", geometry_.centres, [](Point centre) { return page_units(centre.y); });
    Pool outlines;
    JsonPieces pieces(JsonWriter::tight);
    json_.column("outlineOf", states(), [&](std::size_t state) {
      const Outline outline = arrangement_.extent(scene_, state);
      return outlines.number(pieces.text_of([&](JsonWriter& piece) {
        piece.array(std::array{outline.half.x, outline.half.y, outline.corner},
                    [&](double length) { piece.raw(fmt::format("{:.1f}", length)); });
      }));
    });
    outlines.write(json_.key("outlines"));
    std::vector<std::size_t> labelled;
    std::ranges::copy_if(states(), std::back_inserter(labelled),
                         [&](std::size_t state) { return arrangement_.labels.of(state) != nullptr; });
    json_.key("labels").array(labelled, [&](std::size_t state) {
      json_.tuple(state, join(arrangement_.labels.of(state)->lines, "\n"));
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
    json_.column("listed", listed);
    json_.key("routes").array(bent, [&](std::size_t i) {
      json_.begin_array();
      json_.value(lines_.links[lines_.all[i].first].arc);
      write_points(json_, geometry_.routes[i].path, geometry_.centres[lines_.all[i].from]);
      json_.end_array();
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
    json_.key("backdrop").array(std::span(all.begin(), past_axes), [&](const Shape& shape) {
      json_.raw(shapes_.text_of(shape));
    });
    json_.key("runs").begin_array();
    std::string running;
    long long last_owner = 0;
    for (const Shape& shape : std::span(past_axes, all.end())) {
      if (const std::string& text = text_of(shape); text != running) {
        if (!running.empty()) json_.end_array();
        json_.begin_array();
        json_.raw(text);
        running = text;
      }
      const long long owner = owner_of(shape);
      json_.value(owner - std::exchange(last_owner, owner));
    }
    if (!running.empty()) json_.end_array();
    json_.end_array();
  }

  void write_landmarks() {
    std::vector<Pin> pins = arrangement_.pins;
    std::erase_if(pins, [](const Pin& pin) { return !pin.landmark; });
    json_.objects("landmarks", pins, [&](const Pin& pin) {
      json_.field("state", pin.state);
      json_.field("word", scene_.landmarks[*pin.landmark].word);
      json_.field("dx", Tenths{pin.box.centre().x});
      json_.field("dy", Tenths{pin.box.centre().y});
    });
  }

  void write_legend() {
    const Section& legend = drawing_.legend;
    json_.key("legendSize").tuple(Tenths{drawing_.size.x}, Tenths{legend.bottom - legend.top});
    json_.key("legend").array(legend.shapes, [&](const Shape& shape) {
      json_.raw(shapes_.text_of(shape, {0, legend.top}));
    });
  }

  const Scene& scene_;
  const Arrangement& arrangement_;
  const Lines& lines_;
  const Geometry& geometry_;
  const Drawing& drawing_;
  PageShapes& shapes_;
  JsonWriter& json_;
};

}  // namespace

void write_page_figure(const Figure& figure, PageShapes& shapes, JsonWriter& json) {
  PageFigure(figure, shapes, json).write();
}

}  // namespace decant
