#include "draw/pins.hpp"

#include "draw/marks.hpp"
#include "draw/picture.hpp"
#include "layout/callouts.hpp"

namespace decant {
namespace {

constexpr Point largest_picture{200, 130};
constexpr double pin_padding = 5;
constexpr double most_badges = 14;
constexpr double least_between_badges = 52;  // along the line

/// A landmark's panel: its word, over its picture if that is small enough.
class Panels {
 public:
  Panels(const Scene& scene, const Typography& type) : font_(type.text.in_bold()) {
    std::vector<Frame> frames = scene.samples;
    for (const Landmark& landmark : scene.landmarks) frames.push_back(landmark.frame);
    const auto is_only_an_id = [&](const Landmark& each) {
      return each.frame.picture.empty() && each.frame.text == scene.states[each.state].id;
    };
    if (!std::ranges::all_of(scene.landmarks, is_only_an_id))
      picture_ = choose_picture(type, frames, largest_picture.x, true);
    if (picture_ && (picture_->size.x > largest_picture.x || picture_->size.y > largest_picture.y))
      picture_.reset();
  }

  bool have_pictures() const { return picture_ != nullptr; }
  double heading_height(const Landmark& landmark) const {
    return landmark.word.empty() ? 0 : font_.line_height();
  }
  Point half(const Landmark& landmark) const {
    const Point picture = picture_ ? picture_->size + Point{0, pin_padding} : Point{};
    return Point{std::max(picture.x, font_.width(landmark.word)) + 2 * pin_padding,
                 picture.y + heading_height(landmark) + pin_padding} *
           0.5;
  }

  void draw(Shapes& shapes, const Box& box, const Landmark& landmark) const {
    shapes.push_back({Rect{box, pin_padding}, paint(Ink::panel, Ink::muted, 0.8)});
    const Point heading{box.centre().x, box.low.y + (pin_padding + font_.line_height()) / 2};
    if (!landmark.word.empty())
      shapes.push_back({Text{heading, std::string(landmark.word)}, letters(Ink::text, font_)});
    if (picture_)
      picture_->draw(shapes,
                     {box.centre().x - picture_->size.x / 2, box.high.y - pin_padding - picture_->size.y},
                     landmark.frame, nullptr);
  }

 private:
  Font font_;
  std::unique_ptr<Picture> picture_;
};

void want_badges(const Scene& scene, const SceneTrace& trace, const Geometry& geometry,
                 const Typography& type, std::vector<Pin>& pins) {
  const auto count = static_cast<double>(trace.steps.size());
  const double step_length = std::max(mean_step(scene, trace, geometry), 1 / count);
  const std::uint64_t every = round_step(std::max(count / most_badges, least_between_badges / step_length));
  for (const SceneTrace::Step& step : trace.steps)
    if (step.number % every == 0 || step.number == trace.moves || step.number == trace.detour)
      pins.push_back({.state = scene.arcs[step.arc].to,
                      .box = Box::around({}, badge_half(type, std::to_string(step.number))),
                      .number = step.number,
                      .badge = trace.badge(step.number)});
}

/// Gives its box on the page.
Box draw_leader(Shapes& shapes, const Scene& scene, const Arrangement& arrangement, const Pin& pin) {
  const Point centre = arrangement.geometry.centres[pin.state];
  const Box box = pin.box.shifted(centre);
  const Point end = box.grown(-1.5).nearest(centre);
  const Point begin = centre + arrangement.extent(scene, pin.state).exit({}, unit(end - centre));
  shapes.push_back({Path::line(begin, end), pen(Ink::text, 0.8)});
  return box;
}

}  // namespace

double place_pins(const Brief& brief, const Sizes& sizes, Point room, Arrangement& arrangement) {
  const Scene& scene = brief.scene;
  Geometry& geometry = arrangement.geometry;
  std::vector<Pin> pins;
  const Panels panels(scene, brief.style.type);
  const bool has_landmarks =
      brief.labelling != Labelling::none && (panels.have_pictures() || !scene.is_wordless);
  for (std::size_t i = 0; has_landmarks && i < scene.landmarks.size(); ++i)
    pins.push_back({.state = scene.landmarks[i].state,
                    .box = Box::around({}, panels.half(scene.landmarks[i])),
                    .landmark = i});
  for (const SceneTrace& trace : scene.traces)
    if (!trace.steps.empty() && !arrangement.labels.has_beads)
      want_badges(scene, trace, geometry, brief.style.type, pins);

  std::vector<CalloutSize> wanted;
  wanted.reserve(pins.size());
  for (const Pin& pin : pins)
    wanted.push_back({pin.state, pin.box.high, !pin.landmark || !panels.have_pictures()});
  const std::vector<std::optional<Box>> boxes = place_callouts(sizes, geometry, wanted, room);
  double longest = 0;
  for (std::size_t i = 0; i < pins.size(); ++i) {
    const Point centre = geometry.centres[pins[i].state];
    if (!wanted[i].is_small)
      longest = std::max(longest, length(boxes[i] ? boxes[i]->nearest(centre) - centre : room));
    if (!boxes[i]) continue;
    geometry.bounds.include(*boxes[i]);
    arrangement.pins.push_back(pins[i]);
    arrangement.pins.back().box = boxes[i]->shifted(centre * -1);
  }
  return longest;
}

void draw_step_pins(Shapes& shapes, const Scene& scene, const Arrangement& arrangement,
                    const Typography& type) {
  for (const Pin& pin : arrangement.pins)
    if (!pin.landmark)
      draw_badge(shapes, type, draw_leader(shapes, scene, arrangement, pin).centre(),
                 std::to_string(pin.number), pin.badge);
}

Section draw_landmarks(const Scene& scene, const Arrangement& arrangement, const Typography& type) {
  Section section;
  if (arrangement.pins.empty()) return section;
  const Panels panels(scene, type);
  for (const Pin& pin : arrangement.pins)
    if (pin.landmark)
      panels.draw(section.shapes, draw_leader(section.shapes, scene, arrangement, pin),
                  scene.landmarks[*pin.landmark]);
  return section;
}

}  // namespace decant
