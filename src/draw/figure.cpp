#include "draw/figure.hpp"

#include "base/text.hpp"
#include "decant/output.hpp"
#include "draw/legend.hpp"
#include "draw/storyboard.hpp"
#include "layout/layouts.hpp"

namespace decant {
namespace {

constexpr double section_gap = 12;
constexpr double least_graph_height = 150;

Section draw_header(const Scene& scene, double width) {
  Section header{{}, page_margin - 4, page_margin - 4};
  const auto add = [&](const std::string& text, Ink ink, Font font, double after) {
    if (text.empty()) return;
    const Point at{page_margin, header.bottom + font.line_height() / 2};
    header.bottom +=
        add_lines(header.shapes, font.wrap(text, width, 6), at, letters(ink, font, Anchor::start)) + after;
  };
  add(scene.heading, Ink::text, {18, true}, 3);
  add(join(scene.facts, "\u00a0 \u00b7 \u00a0"), Ink::muted, {12}, 2);
  add(scene.caption, Ink::text, {12}, 2);
  add(scene.verdict, Ink::orange, {12, true}, 2);
  return header;
}

class Page {
 public:
  Page(Figure& figure, const OutputOptions& options)
      : figure_(figure),
        drawing_(figure.drawing),
        options_(options),
        has_storyboard_(options.storyboard && !figure.scene.frames.empty()),
        has_legend_(options.legend) {
    room_.left = page_margin;
    room_.width = options.width - 2 * page_margin;
    room_.timeout = options.timeout;
    drawing_.header = draw_header(figure.scene, room_.width);
    room_.top = drawing_.header.bottom + section_gap;
  }

  void draw_freely() {
    room_.height = std::max(room_.width * 0.74, 360.0);
    room_.tallest = std::max(room_.width, 500.0) * (figure_.scene.follows_solution ? 8 : 1.2);
    drawing_.size = {options_.width, std::ceil(draw(500))};
  }

  // The legend depends on the layout, so a first guess at its height may need a second try.
  void draw_within(double height, std::vector<std::string>& warnings) {
    drawing_.size = {options_.width, height};
    const double storyboard_limit = height * 0.3;
    for (double legend = 64;;) {
      const double storyboard =
          has_storyboard_ ? draw_storyboard(figure_.scene, room_, 0, storyboard_limit).bottom + section_gap
                          : 0;
      room_.height = room_.tallest =
          height - page_margin - room_.top - storyboard - (has_legend_ ? legend + section_gap : 0);
      if (room_.height >= (has_storyboard_ || has_legend_ ? least_graph_height : least_graph_height * 0.7)) {
        const double excess = draw(storyboard_limit) - height;
        if (excess <= 0.5) return;
        if (has_legend_) {
          legend += std::max(excess, 10.0);
          continue;
        }
      }
      if (!has_storyboard_ && !has_legend_)
        fail(Error::bad_input,
             "a height of {} px leaves no room for the graph; raise --height, or use --title \"\"", height);
      warnings.push_back(fmt::format("the {} is left out, to fit a height of {} px",
                                     has_storyboard_ ? "storyboard" : "legend", height));
      (has_storyboard_ ? has_storyboard_ : has_legend_) = false;
      legend = 64;
    }
  }

 private:
  /// Gives the page's height.
  double draw(double storyboard_limit) {
    const Scene& scene = figure_.scene;
    figure_.placement = place(scene, room_, options_.layout);
    drawing_.graph = {{}, room_.top, figure_.placement.bottom};
    const MarksUsed used = draw_graph(scene, figure_.placement, room_, drawing_.graph.shapes);
    double bottom = drawing_.graph.bottom;
    drawing_.legend =
        has_legend_ ? draw_legend(scene, figure_.placement, used, room_, bottom + section_gap) : Section{};
    bottom = std::max(bottom, drawing_.legend.bottom);
    drawing_.storyboard =
        has_storyboard_ ? draw_storyboard(scene, room_, bottom + section_gap, storyboard_limit) : Section{};
    return std::max(bottom, drawing_.storyboard.bottom) + page_margin;
  }

  Figure& figure_;
  Drawing& drawing_;
  const OutputOptions& options_;
  Room room_;
  bool has_storyboard_;
  bool has_legend_;
};

}  // namespace

Figure make_figure(Scene scene, const OutputOptions& options, std::vector<std::string>& warnings) {
  Figure figure{std::move(scene), {}, {}};
  Page page(figure, options);
  options.height ? page.draw_within(*options.height, warnings) : page.draw_freely();
  return figure;
}

}  // namespace decant
