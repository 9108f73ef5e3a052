#include "layout/layer_plan.hpp"

namespace decant {
namespace {

class Chooser {
 public:
  Chooser(const Scene& scene, const Layers& layers, const Room& room, Flow flow)
      : scene_(scene), layers_(layers), room_(room), flow_(flow) {}

  LayerPlan choose() const {
    for (const Candidate& candidate : candidates())
      if (auto plan = candidate.shape == wrapping
                          ? wrapped(candidate.style, candidate.narrowest)
                          : in_one_strip(candidate.style, candidate.shape != columns, candidate.narrowest))
        return std::move(*plan);
    return as_dots();
  }

 private:
  enum Shape { columns, rows, wrapping };
  struct Candidate {
    Shape shape;
    LabelStyle style;
    double narrowest = 0;  // it is passed over for labels narrower than this
  };

  // In order of preference. Rows suit wide labels, and a thin graph reads well when wrapped like text.
  std::vector<Candidate> candidates() const {
    const bool is_thin = 2 * layers_.order.size() < 3 * layers_.size();
    constexpr double never = HUGE_VAL;
    const LabelStyle compact{.compact = true};
    const LabelStyle spine{.solution_only = true};
    const LabelStyle compact_spine{.compact = true, .solution_only = true};
    if (flow_ == Flow::down) return {{rows, {}}, {rows, compact}, {rows, spine}, {rows, compact_spine}};
    std::vector<Candidate> all{{columns, {}},
                               {rows, {}, is_thin ? 90.0 : 48.0},
                               {wrapping, {}, is_thin ? 0 : never},
                               {columns, compact},
                               {rows, compact, layers_.size() > 14 ? 0.0 : 48.0},
                               {wrapping, {}},
                               {wrapping, compact},
                               {columns, spine},
                               {columns, compact_spine},
                               {rows, spine, 70},
                               {rows, compact_spine, 60},
                               {wrapping, compact_spine, scene_.follows_solution ? 0 : never}};
    if (flow_ == Flow::across)
      std::erase_if(all, [](const Candidate& candidate) { return candidate.shape == rows; });
    return all;
  }

  std::optional<LayerPlan> attempt(const Labels& labels, bool down, std::size_t per_strip,
                                   double tallest) const {
    for (const double height : {room_.height, tallest})
      if (auto plan = try_plan(scene_, layers_, room_, {labels, down, per_strip, height})) return plan;
    return {};
  }

  std::optional<LayerPlan> in_one_strip(LabelStyle style, bool down, double narrowest) const {
    // Compact labels are better than a taller page.
    const double tallest = !down && !style.compact   ? room_.height
                           : scene_.follows_solution ? std::min(room_.tallest, room_.width * 1.3)
                                                     : room_.tallest;
    for (const double wrap : {340.0, 170.0, 110.0}) {
      style.wrap = wrap;
      const auto labels = label_states(scene_, style, room_.area());
      if (!labels || 2 * labels->box.half.x < narrowest) break;
      if (auto plan = attempt(*labels, down, layers_.size(), tallest)) return plan;
      if (labels->box.half.x < 50) break;
    }
    return {};
  }

  // Lines that skip layers follow the strips round every bend, so there must be few.
  std::optional<LayerPlan> wrapped(LabelStyle style, double narrowest) const {
    style.wrap = 150;
    const auto labels = label_states(scene_, style, room_.area());
    if (!labels || 2 * labels->box.half.x < narrowest) return {};
    std::size_t skipped = 0;
    for (const Link& link : scene_.links) skipped += layers_skipped(layers_, link);
    if (skipped > 4 * scene_.links.size() && !scene_.follows_solution) return {};
    for (const double gap : {70.0, 40.0, 28.0}) {
      const auto most = static_cast<std::size_t>((room_.width - 84 + gap) / (2 * labels->box.half.x + gap));
      if (most < 2 || most >= layers_.size()) continue;
      const std::size_t strips = (layers_.size() + most - 1) / most;
      if (auto plan = attempt(*labels, false, (layers_.size() + strips - 1) / strips, room_.tallest))
        return plan;
    }
    return {};
  }

  // One strip shows the graph's shape best, so more are used only where they give far more room.
  LayerPlan as_dots() const {
    const Labels dots;
    const bool down = flow_ == Flow::down;
    std::optional<LayerPlan> best;
    double best_room = 0;
    for (std::size_t strips = 1; strips == 1 || (!down && strips * 6 < layers_.size() && strips < 400);
         strips += 1 + strips / 3) {
      const double height = strips == 1 ? room_.height : room_.tallest;
      auto plan = try_plan(scene_, layers_, room_,
                           {dots, down, (layers_.size() + strips - 1) / strips, height, true});
      if (!plan) continue;
      const double room = std::min({plan->layer_pitch / 30, plan->stations.front().pitch / 10, 1.0}) *
                          (strips == 1 ? 2.5 : 1);
      if (best && room <= best_room * 1.1 && strips > 2) break;
      if (best && room <= best_room) continue;
      best = std::move(plan);
      best_room = room;
    }
    return std::move(best).value();
  }

  const Scene& scene_;
  const Layers& layers_;
  const Room& room_;
  Flow flow_;
};

}  // namespace

LayerPlan plan_layers(const Scene& scene, const Layers& layers, const Room& room, Flow flow) {
  return Chooser(scene, layers, room, flow).choose();
}

}  // namespace decant
