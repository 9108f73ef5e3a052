#include "draw/page.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "decant/output.hpp"
#include "draw/arrange/layouts.hpp"
#include "draw/backdrop.hpp"
#include "draw/header.hpp"
#include "draw/legend.hpp"
#include "draw/pins.hpp"
#include "draw/step_sheet.hpp"
#include "draw/storyboard.hpp"

namespace decant {
namespace {

constexpr double least_graph_height = 150;
constexpr double least_bare_graph_height = 105;  // with no legend or storyboard left to give way
constexpr double least_legend_height = 34;
constexpr double usual_legend_height = 64;
constexpr double least_legend_growth = 10;  // from one guess to the next
constexpr double storyboard_share = 0.3;    // of a given height
constexpr double usual_proportion = 0.74;
constexpr double tallest_proportion = 1.2;
constexpr double least_usual_height = 360;
constexpr double least_width_for_tallest = 500;  // a narrower page may be as tall as one of this width
constexpr double tallest_solution_proportion = 8;
constexpr double least_graph_share = 0.45;  // of the height, for the graph to come first

constexpr double margin_share = 0.03;  // of a page narrower than the usual
constexpr double least_margin = 6;
constexpr double crop_margin = 3;
constexpr double narrow_heading = 14;

/// That the graph lacks.
bool has_pictures(const Scene& scene) {
  return scene.pictures.empty() &&
         std::ranges::any_of(scene.lead().frames, [](const Frame& frame) { return !frame.picture.empty(); });
}

/// Whether the whole of the first trace is shown, with a whole label after every step.
bool labels_every_step(const Scene& scene, const Labels& labels) {
  const SceneTrace& trace = scene.lead();
  const auto leads_to_label = [&](const SceneTrace::Step& step) {
    const Label* label = labels.of(scene.arcs[step.arc].to);
    return label != nullptr && (!label->lines.empty() || !scene.pictures.empty());
  };
  return labels.any() && !labels.are_cut && trace.steps.size() == trace.moves &&
         std::ranges::all_of(trace.steps, leads_to_label);
}

class Composer {
 public:
  Composer(const Scene& scene, Groundwork& groundwork, const OutputOptions& options, const PageSize& size,
           Page& page)
      : page_(page),
        scene_(scene),
        style_(page.style),
        drawing_(page.drawing),
        options_(options),
        size_(size),
        brief_{scene_,
               style_,
               groundwork,
               {},
               find_row(labellings(), "labels", options.labels).value,
               find_row(directions(), "direction", options.direction).value,
               options.timeout},
        has_storyboard_(options.storyboard && !scene_.lead().frames.empty() && !scene.is_wordless),
        has_legend_(options.legend && !scene.is_wordless) {
    const double width = size.width.value_or(size.usual_width);
    style_.margin = scene.is_wordless
                        ? least_margin
                        : std::clamp(std::round(width * margin_share), least_margin, style_.margin);
    Room& room = brief_.room;
    room.width = width - 2 * style_.margin;
    room.widest = size.width.value_or(size.widest_width) - 2 * style_.margin;
    room.is_width_given = size.width.has_value();
    room.is_height_given = size.height.has_value();
    if (room.is_narrow()) style_.type.heading.size = narrow_heading;
    drawing_.scale = size.scale;
  }

  void compose() {
    page_.is_sheet = draw_as_sheet();
    if (!page_.is_sheet) size_.height ? draw_within(*size_.height) : draw_freely();
    if (scene_.is_wordless) crop();
    if (!size_.width) drawing_.size.x = in_whole_pixels(drawing_.size.x);
    if (!size_.height) drawing_.size.y = in_whole_pixels(drawing_.size.y);
    page_.told = told();
    page_.names_steps = used_.all_steps_named;
  }

 private:
  double in_whole_pixels(double length) const { return std::ceil(length * size_.scale - 1e-6) / size_.scale; }

  Told told() const {
    const Arrangement& arrangement = page_.arrangement;
    const Labels& labels = arrangement.labels;
    const auto flag = [](Told which, bool holds) { return holds ? which : 0; };
    const bool has_story = has_storyboard_ || (tells_solution_ && !has_pictures(scene_));
    return flag(told::some_labels, labels.any()) | flag(told::all_labels, labels.all) |
           flag(told::whole_labels, labels.all && !labels.are_cut) |
           flag(told::roomy_labels, labels.all && !labels.compact) |
           flag(told::costs, arrangement.is_named || arrangement.has_only_costs()) |
           flag(told::names, arrangement.is_named) | flag(told::numbers, used_.all_numbered) |
           flag(told::legend, has_legend_) | flag(told::story, has_story) |
           flag(told::whole_story, has_story && !drawing_.storyboard.is_cut) |
           flag(told::graph_first, brief_.room.tallest >= least_graph_share * drawing_.size.y);
  }

  // A side that is given stays, with the graph in its middle.
  void crop() {
    Box ink;
    for (const Section* section : drawing_.sections())
      for (const Shape& shape : section->shapes) ink.include(bounds_of(shape).grown(shape.look.width / 2));
    if (ink.low.x > ink.high.x) ink = {{}, {}};
    const Point least = ink.grown(crop_margin).size();
    drawing_.size = {size_.width.value_or(least.x), size_.height.value_or(least.y)};
    shift_graph(drawing_.size * 0.5 - ink.centre());
  }

  void shift_graph(Point by) {
    page_.arrangement.geometry.shift(by);
    drawing_.graph.shift(by);
    drawing_.landmarks.shift(by);
  }

  /// False if the options ask for a graph, or the page has no room.
  bool draw_as_sheet() {
    const bool is_left_open =
        lower(trim(options_.layout)) == "auto" && brief_.may_name() && brief_.direction != Direction::right;
    if (!scene_.is_sheet || !is_left_open) return false;
    const Column column{style_.margin, brief_.room.width};
    drawing_.header = draw_header(scene_, style_, column);
    const double top = drawing_.header.bottom + style_.section_gap;
    Arrangement& arrangement = page_.arrangement;
    arrangement.lines = gather_lines(scene_, Sharing::own_name);
    const auto sheet = draw_step_sheet(scene_, arrangement.lines, style_.type, column, top,
                                       size_.height.value_or(limits::page_side) - top - style_.margin);
    if (!sheet) {
      page_.warnings.emplace_back(
          "the page has no room for every change, so the path is drawn as a graph; give it more, or use "
          "--show");
      return false;
    }
    arrangement.is_named = arrangement.labels.all = true;
    drawing_.graph = *sheet;
    if (size_.height) drawing_.graph.shift({0, (*size_.height - style_.margin - sheet->bottom) / 2});
    drawing_.size = {column.width + 2 * style_.margin, size_.height.value_or(sheet->bottom + style_.margin)};
    return true;
  }

  void draw_freely() {
    Room& room = brief_.room;
    room.height = std::max(room.width * usual_proportion, least_usual_height);
    room.tallest = std::max(room.width, least_width_for_tallest) *
                   (scene_.follows_solution ? tallest_solution_proportion : tallest_proportion);
    const std::optional<double> height = draw({});
    if (!height) refuse();
    drawing_.size.y = *height;
  }

  void draw_within(double height) {
    // A storyboard of labels is needed only if the graph, given all the room, does not tell the same.
    if (has_storyboard_ && !has_pictures(scene_)) {
      has_storyboard_ = false;
      if (fits(height) && tells_solution_) return;
      has_storyboard_ = true;
    }
    while (!fits(height)) {
      if (!has_storyboard_ && !has_legend_) {
        if (brief_.room.height >= least_bare_graph_height) refuse();
        fail(Error::bad_input, "a height of {:.6g} px leaves no room for the graph; raise --height, or {}",
             *options_.height, scene_.is_wordless ? "lower --font-size" : "use --graph-only");
      }
      has_storyboard_ ? leave_out("storyboard", has_storyboard_) : leave_out("legend", has_legend_);
    }
    if (has_storyboard_ && !page_.arrangement.labels.all &&
        could_label(scene_.states.size(), brief_.room.width * height))
      put_labels_first(height);
  }

  void put_labels_first(double height) {
    has_storyboard_ = false;
    if (fits(height) && page_.arrangement.labels.all) return leave_out("storyboard", has_storyboard_);
    has_storyboard_ = true;
    fits(height);
  }

  void leave_out(std::string_view name, bool& has_part) {
    page_.warnings.push_back(
        fmt::format("the {} is left out, to fit a height of {:.6g} px", name, *options_.height));
    has_part = false;
  }

  /// The graph goes to the middle of what is left over, and all below it to the foot of the page.
  void spread_down(double left_over) {
    shift_graph({0, left_over / 2});
    drawing_.legend.shift({0, left_over});
    drawing_.storyboard.shift({0, left_over});
  }

  // The legend depends on the layout, so a first guess at its height may need a second try.
  bool fits(double height) {
    const Column column{style_.margin, brief_.room.width};
    const double storyboard_limit = height * storyboard_share;
    const double taken =
        draw_header(scene_, style_, column).bottom + style_.section_gap + style_.margin +
        (has_storyboard_
             ? draw_storyboard(scene_, style_.type, column, 0, storyboard_limit).bottom + style_.section_gap
             : 0);
    const double guess = std::clamp(height - taken - least_graph_height, least_legend_height,
                                    usual_legend_height + style_.section_gap);
    for (double legend = has_legend_ ? guess : 0;;) {
      brief_.room.height = brief_.room.tallest = height - taken - legend;
      if (brief_.room.height <
          (has_storyboard_ || has_legend_ ? least_graph_height : least_bare_graph_height))
        return false;
      const bool is_dots = !could_label(scene_.states.size(), brief_.room.width * height);
      if (has_storyboard_ && is_dots && brief_.room.height < least_graph_share * height) return false;
      const std::optional<double> drawn = draw(storyboard_limit);
      drawing_.size.y = height;
      if (drawn && *drawn < height) spread_down(height - *drawn);
      if (!drawn || *drawn <= height + 0.5) return drawn.has_value();
      legend += std::max(*drawn - height, least_legend_growth);
    }
  }

  [[noreturn]] void refuse() const {
    const std::string asked =
        brief_.must_label() ? "--labels " + lower(trim(options_.labels)) : "--layout diagram";
    std::vector<std::string> sizes;
    if (options_.width) sizes.push_back(fmt::format("--width {:.6g} px", *options_.width));
    if (options_.height) sizes.push_back(fmt::format("--height {:.6g} px", *options_.height));
    if (!sizes.empty())
      fail(Error::bad_input,
           "{} needs more room than {}; give more, or leave the size out so that the page can grow", asked,
           listed(sizes));
    const bool is_placed = !find_row(layouts(), "layout", options_.layout).has_direction;
    fail(Error::limit,
         "no page of up to {} px a side has room for {} in this layout; {}draw part with --view, --focus or "
         "--depth",
         grouped(static_cast<std::uint64_t>(limits::page_side)), asked,
         is_placed ? "use --layout diagram, or " : "");
  }

  /// Gives the page's height, or none if the graph cannot be named as asked.
  std::optional<double> draw(std::optional<double> storyboard_limit) {
    std::optional<Arrangement> arranged = arrange(brief_, options_.layout);
    if (!arranged) return {};
    Arrangement& arrangement = page_.arrangement = std::move(*arranged);
    Geometry& geometry = arrangement.geometry;
    const Point size = geometry.bounds.size();
    const Column column{style_.margin, size.x <= brief_.room.width + 0.5 || size_.width ? brief_.room.width
                                                                                        : std::ceil(size.x)};
    drawing_.size.x = column.width + 2 * style_.margin;
    drawing_.header = draw_header(scene_, style_, column);
    geometry.shift(
        Point{column.left + (column.width - size.x) / 2, drawing_.header.bottom + style_.section_gap} -
        geometry.bounds.low);

    const Pens pens = choose_pens(scene_, arrangement);
    drawing_.graph = {{}, geometry.bounds.low.y, geometry.bounds.high.y};
    used_ = draw_on_backdrop(brief_, arrangement, pens, column, drawing_.graph.shapes);
    drawing_.landmarks = draw_landmarks(scene_, arrangement, style_.type);
    tells_solution_ = used_.all_steps_named && labels_every_step(scene_, arrangement.labels);

    double bottom = drawing_.graph.bottom;
    drawing_.legend = has_legend_ ? draw_legend({scene_, arrangement, pens, used_}, style_.type, column,
                                                bottom + style_.section_gap)
                                  : Section{};
    bottom = std::max(bottom, drawing_.legend.bottom);
    if (options_.reveal && has_legend_ && !size_.height) bottom += legend_row_height;
    const bool adds_something = has_pictures(scene_) || !scene_.lead().chapters.empty() || !tells_solution_;
    drawing_.storyboard =
        has_storyboard_ && adds_something
            ? draw_storyboard(scene_, style_.type, column, bottom + style_.section_gap, storyboard_limit)
            : Section{};
    return std::max(bottom, drawing_.storyboard.bottom) + style_.margin;
  }

  Page& page_;
  const Scene& scene_;
  Style& style_;
  Drawing& drawing_;
  const OutputOptions& options_;
  const PageSize& size_;
  Brief brief_;
  MarksUsed used_;
  bool has_storyboard_;
  bool has_legend_;
  bool tells_solution_ = false;  // the graph has every step's name and every label on the way
};

}  // namespace

Page lay_out_page(const Scene& scene, const Style& style, Groundwork& groundwork,
                  const OutputOptions& options, const PageSize& size) {
  Page page{.style = style, .arrangement = {}, .drawing = {}, .warnings = {}};
  Composer(scene, groundwork, options, size, page).compose();
  return page;
}

}  // namespace decant
