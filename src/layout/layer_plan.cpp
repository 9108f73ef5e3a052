#include "layout/layer_plan.hpp"

#include <utility>

namespace decant {
namespace {

constexpr double axis_room = 33;
constexpr double side_axis_room = 44;

/// Works out the stations of an attempt, in its own terms of forward and across.
class Planner {
 public:
  Planner(const Scene& scene, const Layers& layers, const Room& room, const Attempt& attempt)
      : scene_(scene), layers_(layers), room_(room), attempt_(attempt), labels_(attempt.labels) {
    const Point half = labels_.any() ? labels_.box.half : Point{};
    half_ = attempt.down ? Point{half.y, half.x} : half;
    plan_.down = attempt.down;
    plan_.strips = (layers.size() + attempt.per_strip - 1) / attempt.per_strip;
    plan_.has_axes = plan_.strips == 1 && scene.ranks_are_distances && layers.size() > 1 &&
                     layers.order.size() > layers.size();
    plan_.turn_room = plan_.strips > 1 ? (labels_.any() ? 34 : 24) : 0;
    const double axes = !plan_.has_axes ? 0 : attempt.down ? 20 : 2 * axis_room;
    const Point space{
        room.width - 2 * plan_.turn_room - (plan_.has_axes && attempt.down ? 2 * side_axis_room : 0),
        std::max(attempt.height - axes, 20.0)};
    space_ = attempt.down ? Point{space.y, space.x} : space;
  }

  std::optional<LayerPlan> plan() {
    if (!space_layers() || !space_rows()) return {};
    arrange();
    plan_.labels = labels_;
    return std::move(plan_);
  }

 private:
  /// How far the states reach to one side of a strip's middle.
  struct Side {
    double past_spine = -1;  // the most rows beyond the one nearest the spine
    double centred = 0;      // the most rows in a layer that has no spine
  };

  bool is_labelled(std::size_t layer) const {
    return labels_.all || (labels_.any() && std::ranges::any_of(layers_[layer], [&](std::uint32_t state) {
                             return labels_.has(state);
                           }));
  }

  double least_gap(bool on_solution) const {
    if (!labels_.any()) return on_solution ? 30 : 18;
    if (labels_.compact) return on_solution ? 27 : 20;
    return on_solution ? (attempt_.down ? 40 : 38) : 22;
  }

  double widest_name() const {
    double widest = 0;
    for (std::size_t i = 0; i < scene_.steps.size() && i < 500; ++i)
      widest = std::max(widest, Font{}.width(scene_.move_text(scene_.links[scene_.steps[i]].move)));
    return std::min(widest, 150.0);
  }

  // Sets each layer's depth, and the gap after it. Wrapped strips share one pitch, so that they line up.
  bool space_layers() {
    const std::size_t count = plan_.strips > 1 ? attempt_.per_strip : layers_.size();
    double fixed = 0;
    double gaps = 0;
    for (std::size_t layer = 0; layer < count; ++layer) {
      depths_.push_back(plan_.strips > 1 || is_labelled(layer) ? half_.x : 0);
      const bool on_solution =
          plan_.strips > 1 ? !scene_.steps.empty() : layer + 1 < count && layers_.has_spine(layer + 1);
      gaps_.push_back(layer + 1 < count ? least_gap(on_solution) : 0);
      fixed += 2 * depths_.back();
      gaps += gaps_.back();
    }
    end_room_ = attempt_.down ? 14 : labels_.any() ? 7 : 10;
    const double stretch = gaps > 0 ? (space_.x - fixed - 2 * end_room_) / gaps : 1;
    if ((stretch < 1 || fixed > space_.x) && !attempt_.squeeze) return false;
    const double widest = attempt_.down      ? 48
                          : plan_.strips > 1 ? 200
                                             : std::max({labels_.all ? 96.0 : 130.0, widest_name() + 16});
    for (double& gap : gaps_) gap = std::min(gap * stretch, widest);
    plan_.layer_pitch = gaps_.front() + 2 * half_.x;
    return true;
  }

  double clearance() const {
    // Between dots this close, a step's badge stands beside the spine.
    if (!labels_.any())
      return plan_.layer_pitch < 20   ? std::max(plan_.layer_pitch / 2, plan_.strips > 1 ? 0.0 : 8.0)
             : plan_.layer_pitch < 48 ? 34
                                      : 20;
    if (!labels_.all) return half_.y + (attempt_.down ? 20 : 16);
    return std::max(2 * half_.y + (labels_.compact ? 24 : 20), pitch_);
  }

  double breadth_of(std::size_t side) const {
    const double rim = labels_.all        ? half_.y + 7
                       : plan_.strips > 1 ? std::min(plan_.layer_pitch / 2, 10.0)
                                          : 8;
    const double least =
        labels_.any() ? std::max(half_.y + (plan_.strips > 1 && !scene_.only_best ? 20 : 10), 26.0) : rim;
    const Side& rows = sides_[side];
    const double beside_spine =
        rows.past_spine < 0 ? 0 : (clearance() + rim) * squash_ + rows.past_spine * pitch_;
    return std::max({least * squash_, rim * squash_ + rows.centred * pitch_, beside_spine});
  }

  double breadth() const {
    double total = 0;
    for (std::size_t side = 0; side < sides_.size(); ++side) total += breadth_of(side);
    return total;
  }

  /// The rows on one side of a layer's middle, less the one nearest any spine.
  double rows_beside(std::size_t layer, std::size_t way) const {
    const auto last = static_cast<double>(layers_.count(layer) - 1);
    if (!layers_.has_spine(layer)) return last / 2;
    const double spine = layers_.row_of[layers_.spines[layer]];
    return (way == 0 ? spine : last - spine) - 1;
  }

  bool space_rows() {
    sides_.assign(2 * plan_.strips, {});
    for (std::size_t layer = 0; layer < layers_.size(); ++layer)
      for (const std::size_t way : {0U, 1U}) {
        Side& side = sides_[2 * (layer / attempt_.per_strip) + way];
        double& most = layers_.has_spine(layer) ? side.past_spine : side.centred;
        most = std::max(most, rows_beside(layer, way));
      }
    if (attempt_.squeeze) squash_ = std::min(1.0, space_.y * 0.7 / breadth());
    const double least = labels_.all        ? 2 * half_.y + (labels_.compact ? 7.2 : 11)
                         : attempt_.squeeze ? 0
                         : plan_.strips > 1 ? 8
                                            : 2;
    pitch_ = least;
    if (breadth() > space_.y && !attempt_.squeeze) return false;
    const double widest = labels_.all ? 2 * half_.y + (plan_.strips > 1 ? 14 : attempt_.down ? 76 : 34) : 22;
    // A page that had to grow for its labels grows no more than it must.
    for (double step = widest - least;
         step > 1e-4 && (attempt_.height <= room_.height || attempt_.down || !labels_.all); step /= 2) {
      const double before = std::exchange(pitch_, std::min(pitch_ + step, widest));
      if (breadth() > space_.y) pitch_ = before;
    }
    plan_.spacing = std::min(pitch_, plan_.layer_pitch > 0 ? plan_.layer_pitch : pitch_);
    return true;
  }

  void arrange() {
    std::vector<double> alongs;
    double length = end_room_;
    for (std::size_t i = 0; i < depths_.size(); ++i) {
      alongs.push_back(length + depths_[i]);
      length += 2 * depths_[i] + gaps_[i];
    }
    length += end_room_;
    const auto on_page = [&](Point point) { return attempt_.down ? Point{point.y, point.x} : point; };
    const Point size = on_page({length, breadth()});
    const Point origin{room_.left + (room_.width - size.x) / 2, room_.top + (!plan_.has_axes ? 0
                                                                             : attempt_.down ? 20
                                                                                             : axis_room)};
    plan_.box = {origin, origin + size};
    plan_.bottom = plan_.box.high.y + (plan_.has_axes && !attempt_.down ? axis_room : 0);

    // Every other strip runs back, upside down, as a ribbon does round a bend.
    double edge = 0;
    plan_.stations.reserve(layers_.size());
    for (std::size_t strip = 0; strip < plan_.strips; ++strip) {
      const double way = strip % 2 == 0 ? 1 : -1;
      const double middle = edge + breadth_of(2 * strip + strip % 2);
      const double height = breadth_of(2 * strip) + breadth_of(2 * strip + 1);
      plan_.strip_height = std::max(plan_.strip_height, height);
      edge += height;
      for (std::size_t i = 0; i < alongs.size() && plan_.stations.size() < layers_.size(); ++i)
        plan_.stations.push_back({origin + on_page({way > 0 ? alongs[i] : length - alongs[i], middle}),
                                  on_page({way, 0}), on_page({0, way}), depths_[i],
                                  pitch_of(plan_.stations.size(), strip), clearance() * squash_, strip});
    }
  }

  // A thin layer spreads out a little, into room that would be empty.
  double pitch_of(std::size_t layer, std::size_t strip) const {
    double spread = 1.6;
    for (const std::size_t way : {0U, 1U}) {
      const Side& side = sides_[2 * strip + way];
      if (const double rows = rows_beside(layer, way); rows > 0)
        spread = std::min(spread,
                          std::pow((layers_.has_spine(layer) ? side.past_spine : side.centred) / rows, 0.3));
    }
    return pitch_ * std::max(spread, 1.0);
  }

  const Scene& scene_;
  const Layers& layers_;
  const Room& room_;
  const Attempt& attempt_;
  const Labels& labels_;
  LayerPlan plan_;
  Point half_;   // of a labelled state: x forward, y across
  Point space_;  // likewise
  std::vector<double> depths_;
  std::vector<double> gaps_;
  std::vector<Side> sides_;
  double end_room_ = 0;
  double pitch_ = 0;
  double squash_ = 1;
};

}  // namespace

double LayerPlan::offset(const Layers& layers, std::size_t layer, double row) const {
  const Station& station = stations[layer];
  if (!layers.has_spine(layer))
    return (row - static_cast<double>(layers.count(layer) - 1) / 2) * station.pitch;
  const double rows = row - layers.row_of[layers.spines[layer]];
  return rows == 0 ? 0 : std::copysign(station.clearance + (std::abs(rows) - 1) * station.pitch, rows);
}

std::optional<LayerPlan> try_plan(const Scene& scene, const Layers& layers, const Room& room,
                                  const Attempt& attempt) {
  return Planner(scene, layers, room, attempt).plan();
}

}  // namespace decant
