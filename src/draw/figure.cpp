#include "draw/figure.hpp"

#include "base/text.hpp"
#include "decant/output.hpp"
#include "draw/legend.hpp"
#include "draw/storyboard.hpp"
#include "layout/layouts.hpp"

namespace decant {
namespace {

constexpr double least_graph_height = 150;

Section draw_header(const Scene& scene, const Style& style, double width) {
  Section header{{}, style.margin - 4, style.margin - 4};
  const auto add = [&](const std::string& text, Ink ink, Font font, double after) {
    if (text.empty()) return;
    const Point at{style.margin, header.bottom + font.line_height() / 2};
    header.bottom +=
        add_lines(header.shapes, font.wrap(text, width, 6), at, letters(ink, font, Anchor::start)) + after;
  };
  add(scene.heading, Ink::text, style.type.heading, 3);
  add(join(scene.facts, "\u00a0 \u00b7 \u00a0"), Ink::muted, style.type.subheading, 2);
  add(scene.caption, Ink::text, style.type.subheading, 2);
  add(scene.verdict, Ink::orange, style.type.subheading.in_bold(), 2);
  return header;
}

class Page {
 public:
  Page(Figure& figure, const OutputOptions& options)
      : figure_(figure),
        style_(figure.style),
        drawing_(figure.drawing),
        options_(options),
        has_storyboard_(options.storyboard && !figure.scene.frames.empty()),
        has_legend_(options.legend) {
    room_.left = style_.margin;
    room_.width = options.width - 2 * style_.margin;
    room_.timeout = options.timeout;
    drawing_.header = draw_header(figure.scene, style_, room_.width);
    room_.top = drawing_.header.bottom + style_.section_gap;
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
          has_storyboard_
              ? draw_storyboard(figure_.scene, style_, room_, 0, storyboard_limit).bottom + style_.section_gap
              : 0;
      room_.height = room_.tallest =
          height - style_.margin - room_.top - storyboard - (has_legend_ ? legend + style_.section_gap : 0);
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
    drawing_.legend = has_legend_
                          ? draw_legend(scene, figure_.placement, used, room_, bottom + style_.section_gap)
                          : Section{};
    bottom = std::max(bottom, drawing_.legend.bottom);
    drawing_.storyboard =
        has_storyboard_ ? draw_storyboard(scene, style_, room_, bottom + style_.section_gap, storyboard_limit)
                        : Section{};
    return std::max(bottom, drawing_.storyboard.bottom) + style_.margin;
  }

  Figure& figure_;
  const Style& style_;
  Drawing& drawing_;
  const OutputOptions& options_;
  Room room_;
  bool has_storyboard_;
  bool has_legend_;
};

}  // namespace

Figure make_figure(Scene scene, const Style& style, const OutputOptions& options,
                   std::vector<std::string>& warnings) {
  Figure figure{std::move(scene), style, {}, {}};
  Page page(figure, options);
  options.height ? page.draw_within(*options.height, warnings) : page.draw_freely();
  return figure;
}

}  // namespace decant
