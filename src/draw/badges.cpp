#include "draw/badges.hpp"

#include <numeric>

#include "draw/marks.hpp"

namespace decant {
namespace {

constexpr double no_spot = HUGE_VAL;

struct Spot {
  Point at;
  double cost = no_spot;
};

/// One step's badge and name.
struct Tag {
  std::size_t step = 0;
  Spot badge;
  std::vector<std::string> name;
  Point name_half;
  Spot name_at;
};

class Tagger {
 public:
  Tagger(const Scene& scene, const Placement& placement, Clutter& clutter)
      : scene_(scene),
        placement_(placement),
        clutter_(clutter),
        name_font_{placement.labels.compact ? 10.0 : 11.0},
        names_(placement.labels.any() || (scene.steps.size() <= 14 && placement.spacing > 9)) {}

  Tag tag(const Link& link, const Path& arrow) const {
    Tag best;
    best.step = link.step;
    const std::string name =
        placement_.labels.compact ? (*scene_.move_table)[link.move].name : scene_.move_text(link.move);
    if (names_) best.name = name_font_.wrap(name, widest_name(link), 3);
    best.name_half = {name_font_.width(best.name) / 2 + 0.5,
                      name_font_.line_height() * static_cast<double>(best.name.size()) / 2 - 0.7};
    const Point half = badge_half(link.step);
    double least = no_spot;
    for (const Spot& candidate : candidates(link, arrow)) {
      if (candidate.cost >= least) break;
      const Clutter::Reading reading = clutter_.read(Box::around(candidate.at, half).grown(0.6), link.step);
      if (reading.blocked) continue;
      const double cost = candidate.cost + std::min(reading.steps * 12, scene_.steps.size() > 60 ? 12 : 60) +
                          reading.lines * (names_ ? 0.5 : 0.1);
      if (cost >= least) continue;
      const Spot name_at =
          best.name.empty() ? Spot{{}, 0} : name_spot(candidate.at, half, best.name_half, arrow);
      if (const double total = cost + std::min(name_at.cost, 45.0); total < least) {
        least = total;
        best.badge = {candidate.at, cost};
        best.name_at = name_at;
      }
    }
    return best;
  }

  void draw(const Tag& tag, Shapes& shapes) {
    clutter_.block(Box::around(tag.badge.at, badge_half(tag.step)).grown(1));
    draw_badge(shapes, tag.badge.at, tag.step);
    if (tag.name.empty() || tag.name_at.cost == no_spot) return;
    clutter_.block(Box::around(tag.name_at.at, tag.name_half + Point{2.5, 0.8}));
    Look look = letters(Ink::text, name_font_);
    look.stroke = Ink::page;
    look.width = 3;
    add_lines(
        shapes, tag.name,
        tag.name_at.at - Point{0, name_font_.line_height() * static_cast<double>(tag.name.size() - 1) / 2},
        look);
  }

 private:
  // Under a level step, a name must leave room for those of its neighbours.
  double widest_name(const Link& link) const {
    const Point span = placement_.centres[link.to] - placement_.centres[link.from];
    return span.y == 0 ? std::clamp(std::abs(span.x) - 6, 72.0, 150.0) : 150;
  }

  // On the line if it is long enough, or else beside it; the likeliest first.
  std::vector<Spot> candidates(const Link& link, const Path& arrow) const {
    const Ruler ruler(arrow);
    const Point half = badge_half(link.step);
    const Point along = arrow.direction(arrow.end() / 2);
    const double own = std::abs(along.x) * half.x + std::abs(along.y) * half.y;
    const double first = own + (link.final && ruler.length() > 50 ? 11 : 3);
    const double last = ruler.length() - step_head_size(placement_.step_width) - own - 1;
    const double ideal =
        std::clamp(placement_.badges_at_tails ? first + 8 : (first + last) / 2, first, std::max(first, last));
    std::vector<Spot> spots;
    const double stride = std::max(3.0, ruler.length() / 150);
    for (int i = -static_cast<int>((ideal - first) / stride); first <= last && ideal + i * stride <= last;
         ++i)
      spots.push_back({arrow.at(ruler.place(ideal + i * stride)),
                       std::abs(i) * stride * (placement_.badges_at_tails ? 0.5 : 0.12)});

    const Point side = along.x < 0 ? turned(along) : turned(along) * -1;
    const double aside = std::abs(side.x) * half.x + std::abs(side.y) * half.y + 4;
    const bool on_dots = !placement_.labels.has(link.to);
    const Point anchor = on_dots && ruler.length() < 40 ? placement_.centres[link.to]
                                                        : arrow.at(ruler.place(ruler.length() / 2 - 1));
    for (int i = 0; i < 8; ++i) {
      const int out = i / 2;
      const double distance = aside + (on_dots ? placement_.labels.solution_dot : 1) + out * 2.5;
      spots.push_back({anchor + side * (i % 2 == 0 ? distance : -distance), 70.0 + out * 2 + i % 2 * 40});
    }
    std::ranges::stable_sort(spots, {}, &Spot::cost);
    return spots;
  }

  Spot name_spot(Point badge, Point badge_half, Point half, const Path& arrow) const {
    const Point reach = badge_half + half + Point{3.5, 2};
    Spot best;
    const auto consider = [&](Point at, double cost) {
      if (cost >= best.cost || Box::around(at, half).overlaps(Box::around(badge, badge_half).grown(1)))
        return;
      const Clutter::Reading reading = clutter_.read(Box::around(at, half));
      cost += std::min(reading.lines * 2, 12);  // past a few lines, only its halo keeps a name readable
      if (!reading.blocked && reading.steps == 0 && cost < best.cost) best = {at, cost};
    };
    consider(badge + Point{0, reach.y}, 0);
    consider(badge + Point{reach.x, 0}, 1);
    consider(badge - Point{reach.x, 0}, 2);
    consider(badge - Point{0, reach.y}, 13);
    for (const Point corner : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
      consider(badge + Point{corner.x * reach.x, corner.y * (half.y + 3.5)}, 6);
    // Between states too close for it, a name goes below them both.
    const Point middle = mix(arrow.points().front(), arrow.back(), 0.5) + Point{1, 0};
    if (length(middle - badge) < 24)
      for (const double way : {1.0, -1.0})
        for (const double extra : {2.5, 5.0, 8.0})
          consider(middle + Point{0, way * (std::max(placement_.labels.box.half.y, 6.0) + half.y + extra)},
                   4 + extra / 2 + (way < 0 ? 7 : 0));
    return best;
  }

  const Scene& scene_;
  const Placement& placement_;
  Clutter& clutter_;
  Font name_font_;
  bool names_;
};

}  // namespace

bool draw_badges(const Scene& scene, const Placement& placement, const std::vector<Path>& arrows,
                 Clutter& clutter, Shapes& shapes) {
  if (arrows.empty()) return true;
  const auto link_of = [&](std::size_t i) -> const Link& { return scene.links[scene.steps[i]]; };
  const auto span = [&](std::size_t i) {
    return length(placement.centres[link_of(i).to] - placement.centres[link_of(i).from]);
  };
  double total = 0;
  for (std::size_t i = 0; i < arrows.size(); ++i) total += span(i);
  const auto count = static_cast<double>(arrows.size());
  const double wanted = 2 * badge_half(scene.moves).x + 5;
  const std::uint64_t every =
      placement.labels.any()
          ? 1
          : round_step(std::max(count > 60 ? count / 30 : 1, wanted * count / std::max(total, 1.0)));

  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < arrows.size(); ++i)
    if (link_of(i).step % every == 0 || link_of(i).step == 1 || i + 1 == arrows.size()) order.push_back(i);
  // Short steps have the least choice.
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return std::round(span(i)); });

  Tagger tagger(scene, placement, clutter);
  std::size_t numbered = 0;
  for (const std::size_t i : order) {
    const Tag tag = tagger.tag(link_of(i), arrows[i]);
    if (tag.badge.cost == no_spot) continue;
    tagger.draw(tag, shapes);
    ++numbered;
  }
  return numbered == arrows.size();
}

}  // namespace decant
