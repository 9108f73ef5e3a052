#include "draw/figure.hpp"

#include "base/limits.hpp"
#include "decant/error.hpp"
#include "decant/output.hpp"
#include "draw/page.hpp"
#include "draw/picture.hpp"

namespace decant {
namespace {

// Text grows until the page is this small in the drawing's units.
constexpr Point least_page_for_labels{600, 338};
constexpr Point least_page_for_dots{1000, 560};
constexpr double most_scale_past_a_side = 1.25;  // by which one side may fall short, where the other is long
constexpr int halvings = 4;
constexpr double least_scale_gain = 1.05;

class Scaler {
 public:
  Scaler(const Scene& scene, const Style& style, Groundwork& groundwork, const OutputOptions& options)
      : scene_(scene), style_(style), groundwork_(groundwork), options_(options) {}

  Page choose() const {
    if (options_.font_size) return in_given_size(*options_.font_size / style_.type.label.size);
    return options_.width && options_.height ? grown() : at(1);
  }

 private:
  Page at(double scale, double usual_width) const {
    const auto in_units = [&](std::optional<double> length) {
      return length ? std::optional(*length / scale) : std::nullopt;
    };
    const double usual = std::max(usual_width / scale, limits::least_width);
    return lay_out_page(scene_, style_, groundwork_, options_,
                        {in_units(options_.width), in_units(options_.height), usual,
                         std::max(style_.widest_width / scale, usual), scale});
  }
  Page at(double scale) const { return at(scale, style_.usual_width); }

  // Larger text may need a wider page to keep its names.
  Page in_given_size(double scale) const {
    Page page = at(scale);
    if (options_.width || scale <= 1 || (page.told & told::names) != 0 ||
        !may_have_labels(style_.widest_width, style_.widest_width))
      return page;
    Page wider = at(scale, std::min(style_.usual_width * scale, style_.widest_width));
    return (wider.told & ~page.told & told::graph) != 0 ? std::move(wider) : std::move(page);
  }

  bool may_have_labels(double width, double height) const {
    return could_label(scene_.states.size(), width * height);
  }

  double scale_for(Point least) const {
    const Point ratio{*options_.width / least.x, *options_.height / least.y};
    return std::max(
        1.0, std::min(std::sqrt(ratio.x * ratio.y), most_scale_past_a_side * std::min(ratio.x, ratio.y)));
  }

  /// The largest text with which the page still tells all that it does at the usual size.
  Page grown() const {
    if (!may_have_labels(*options_.width, *options_.height)) return at(scale_for(least_page_for_dots));
    Page best = at(1);
    const Told wanted = best.told;
    double low = 1;
    double high = scale_for((wanted & told::all_labels) != 0 ? least_page_for_labels : least_page_for_dots);
    for (int round = 0; round <= halvings && high > low * least_scale_gain; ++round) {
      const double scale = round == 0 ? high : std::sqrt(low * high);
      std::optional<Page> page = if_it_fits(scale);
      const bool is_as_good = page && (wanted & ~page->told) == 0 && page->is_sheet == best.is_sheet;
      (is_as_good ? low : high) = scale;
      if (is_as_good) best = std::move(*page);
    }
    return best;
  }

  std::optional<Page> if_it_fits(double scale) const {
    try {
      return at(scale);
    } catch (const Error&) {  // what is wrong with more than the size was thrown at the usual one
      return {};
    }
  }

  const Scene& scene_;
  const Style& style_;
  Groundwork& groundwork_;
  const OutputOptions& options_;
};

}  // namespace

Figure make_figure(Scene scene, const Style& style, const OutputOptions& options,
                   std::vector<std::string>& warnings) {
  Groundwork groundwork{state_picture(scene, style.type)};
  if (groundwork.picture) scene.picture_size = groundwork.picture->size;
  Page page = Scaler(scene, style, groundwork, options).choose();
  scene.is_sheet = page.is_sheet;
  warnings.insert(warnings.end(), page.warnings.begin(), page.warnings.end());
  return {std::move(scene), std::move(page.style), std::move(page.arrangement), std::move(page.drawing),
          page.names_steps};
}

}  // namespace decant
