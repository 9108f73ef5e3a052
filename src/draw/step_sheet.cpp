#include "draw/step_sheet.hpp"

#include <map>

#include "base/text.hpp"
#include "draw/change_rows.hpp"
#include "draw/marks.hpp"
#include "scene/names.hpp"

namespace decant {
namespace {

constexpr Point card_padding{12, 5};
constexpr double card_corner = 8;
constexpr double ring = 3;
constexpr double arrow_inset = 22;  // from a card's left side
constexpr double arrow_width = 2.4;
constexpr double name_padding = 5;  // above and below
constexpr double column_gap = 28;
constexpr double trace_gap = 18;
constexpr double loop_reach = 22;
constexpr double least_card_width = 220;

/// A card with the arrow that leads to it, or with its trace's title.
struct Item {
  const SceneTrace* trace;
  const ChangeRows* rows;
  std::size_t step;
  std::vector<std::string> name;
  std::string remark;  // beside the name
  double lead = 0;     // the height above the card
  double card = 0;
  std::size_t first_visit = 0;  // to its state, among the items
  bool is_repeat = false;       // within its own trace
  Point at{};

  double height() const { return lead + card; }
};

/// `first_step` is the one that first came to this step's state.
std::string remark_on(const SceneTrace& trace, std::size_t step, std::size_t first_step) {
  std::vector<std::string> parts;
  if (step == trace.detour) parts.emplace_back("first detour");
  if (step == trace.moves && trace.stem < step) {
    parts.emplace_back("and round again");
  } else if (first_step != step) {
    parts.push_back(first_step == 0 ? "back at the start" : fmt::format("as after step {}", first_step));
  }
  return join(parts, "; ");
}

class StepSheet {
 public:
  StepSheet(const Scene& scene, const Lines& lines, const Typography& type, double widest_card)
      : scene_(scene), lines_(lines), type_(type), font_(type.text.in_bold()) {
    rows_.reserve(scene.traces.size());
    for (const SceneTrace& trace : scene.traces) {
      rows_.emplace_back(trace.chapters, type.label, widest_card - 2 * card_padding.x);
      name_left_ =
          std::max(name_left_, arrow_inset + 2 * badge_half(type, std::to_string(trace.moves)).x + 16);
      width_ = std::max(width_, rows_.back().width() + 2 * card_padding.x);
    }
    for (const SceneTrace& trace : scene.traces)
      add_items(trace, rows_[static_cast<std::size_t>(&trace - scene.traces.data())], widest_card);
  }

  /// Gives the height, or none if more columns are needed.
  std::optional<double> place(std::size_t columns, double tallest) {
    double total = trace_gap * static_cast<double>(scene_.traces.size() - 1);
    double most = 0;
    for (const Item& item : items_) {
      total += item.height();
      most = std::max(most, item.height());
    }
    const double limit =
        std::min(tallest, columns == 1 ? total + 1 : total / static_cast<double>(columns) + most);
    Point next;
    double height = 0;
    for (Item& item : items_) {
      if (next.y > 0 && item.step == 0) next.y += trace_gap;
      if (next.y > 0 && next.y + item.height() > limit) next = {next.x + width_ + column_gap, 0};
      item.at = next;
      height = std::max(height, next.y += item.height());
    }
    const bool fits = height <= tallest && next.x < static_cast<double>(columns) * (width_ + column_gap) - 1;
    return fits ? std::optional(height + ring) : std::nullopt;
  }

  /// Gives each trace a column, so that their steps can be compared. Gives the height, if they fit.
  std::optional<double> place_side_by_side(double widest, double tallest) {
    Point next{-width_ - column_gap, 0};
    double height = 0;
    for (Item& item : items_) {
      if (item.step == 0) next = {next.x + width_ + column_gap, 0};
      item.at = next;
      height = std::max(height, next.y += item.height());
    }
    return next.x + width_ <= widest && height <= tallest ? std::optional(height + ring) : std::nullopt;
  }

  void draw(Shapes& shapes, const Column& column, double top) {
    const Point origin{column.left + (column.width - items_.back().at.x - width_) / 2, top};
    for (Item& item : items_) item.at = item.at + origin;
    std::vector<bool> is_drawn(lines_.links.size());
    for (const Item& item : items_) {
      item.step == 0 ? draw_title(shapes, item) : draw_move(shapes, item, is_drawn);
      draw_card(shapes, item);
      if (item.step == item.trace->moves && item.trace->stem < item.step) draw_return(shapes, item);
    }
  }

 private:
  void add_items(const SceneTrace& trace, const ChangeRows& rows, double widest_card) {
    std::map<StateId, std::size_t> first_steps;
    for (std::size_t step = 0; step < trace.chapters.size(); ++step) {
      const Chapter& chapter = trace.chapters[step];
      Item item{&trace, &rows, step, {}, ""};
      const std::size_t first_step = first_steps.try_emplace(chapter.state, step).first->second;
      item.is_repeat = first_step != step;
      item.first_visit = first_visits_.try_emplace(chapter.state, items_.size()).first->second;
      if (!scene_.is_wordless) item.remark = remark_on(trace, step, first_step);
      const double remark = item.remark.empty() ? 0 : type_.text.width(item.remark) + card_padding.x;
      item.name = wrap(font_, chapter.move, {std::max(widest_card - name_left_ - remark, widest_card / 4)});
      width_ = std::max(width_, std::min(widest_card, name_left_ + font_.width(item.name) + remark));
      const double name_height =
          font_.line_height() * static_cast<double>(std::max<std::size_t>(item.name.size(), 1));
      item.lead =
          step > 0 ? name_height + 2 * name_padding + (is_ringed(item) || is_ringed(items_.back()) ? ring : 0)
          : scene_.traces.size() > 1 ? type_.subheading.line_height() + name_padding
                                     : ring;
      item.card = rows.height(step) + 2 * card_padding.y;
      items_.push_back(std::move(item));
    }
  }

  std::uint32_t place_of(const Item& item) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(scene_.states,
                                                               item.trace->chapters[item.step].state, {},
                                                               &SceneState::source) -
                                      scene_.states.begin());
  }
  static bool is_ringed(const Item& item) { return item.step == item.trace->goal; }
  Box card_of(const Item& item) const {
    return {item.at + Point{0, item.lead}, item.at + Point{width_, item.height()}};
  }

  void draw_title(Shapes& shapes, const Item& item) const {
    if (scene_.traces.size() == 1 || scene_.is_wordless) return;
    const Point at{item.at.x, item.at.y + item.lead - name_padding - type_.subheading.line_height() / 2};
    shapes.push_back({Text{at, item.trace->is_users ? "The trace" : "The solution"},
                      letters(Ink::text, type_.subheading.in_bold(), Anchor::start)});
  }

  // A transition that is taken again is drawn again, but is one element.
  void draw_move(Shapes& shapes, const Item& item, std::vector<bool>& is_drawn) const {
    const std::uint32_t link = lines_.link_of[item.trace->steps[item.step - 1].arc];
    const Owner owner = is_drawn[link] ? Owner{} : Owner{Owner::link, link};
    is_drawn[link] = true;
    const Point tail = item.at + Point{arrow_inset, is_ringed(*(&item - 1)) ? ring : 0};
    const Point tip = item.at + Point{arrow_inset, item.lead - (is_ringed(item) ? ring : 0) - 0.5};
    const Ink ink = item.trace->is_users ? Ink::trace : Ink::text;
    draw_arrow(shapes, Path::line(tail, tip), pen(ink, arrow_width), false, true, owner);
    const double first_line = tail.y + name_padding + font_.line_height() / 2;
    add_lines(shapes, item.name, {item.at.x + name_left_, first_line},
              letters(Ink::text, font_, Anchor::start), owner);
    draw_badge(shapes, type_, {item.at.x + (arrow_inset + name_left_) / 2 + 1.5, first_line},
               std::to_string(item.step), item.trace->badge(item.step));
    if (!item.remark.empty())
      shapes.push_back(
          {Text{{item.at.x + width_, first_line}, item.remark},
           letters(item.step == item.trace->detour ? Ink::trace : Ink::muted, type_.text, Anchor::end)});
  }

  void draw_card(Shapes& shapes, const Item& item) const {
    const Owner owner = &items_[item.first_visit] == &item ? Owner{Owner::state, place_of(item)} : Owner{};
    const Box box = card_of(item);
    const bool is_start = item.step == 0;
    const bool is_goal = is_ringed(item);
    const Ink line = item.trace->is_users && !is_start ? Ink::trace : Ink::text;
    if (is_goal)
      shapes.push_back({Rect{box.grown(ring), card_corner + ring}, paint(Ink::page, line, 1.2), owner});
    const Ink fill = is_start               ? Ink::text
                     : is_goal              ? Ink::gold
                     : item.is_repeat       ? Ink::page
                     : item.trace->is_users ? Ink::pale_trace
                                            : Ink::pale_gold;
    shapes.push_back({Rect{box, card_corner}, paint(fill, item.is_repeat ? Ink::grey : line, 1), owner});
    const Ink letters = is_start ? Ink::page : is_goal ? Ink::on_gold : Ink::text;
    item.rows->draw(shapes, box.low + card_padding, item.step,
                    {letters, is_start || is_goal ? letters : Ink::muted, letters}, owner);
  }

  // The lasso's last card is the state at which its loop began.
  void draw_return(Shapes& shapes, const Item& last) const {
    const Item& first = *(&last - (last.step - last.trace->stem));
    if (first.at.x != last.at.x) return;
    const Point from{last.at.x, card_of(last).centre().y};
    const Point to{first.at.x - ring - 1, card_of(first).centre().y};
    const double side = from.x - loop_reach;
    Path path = Path::line(from, {side + card_corner, from.y});
    path.curve_to({side, from.y}, {side, from.y}, {side, from.y - card_corner})
        .line_to({side, to.y + card_corner});
    path.curve_to({side, to.y}, {side, to.y}, {side + card_corner, to.y}).line_to(to);
    draw_arrow(shapes, path, pen(Ink::text, arrow_width * 0.7), false, true);
  }

  const Scene& scene_;
  const Lines& lines_;
  const Typography& type_;
  Font font_;
  std::vector<ChangeRows> rows_;
  std::vector<Item> items_;
  std::map<StateId, std::size_t> first_visits_;
  double name_left_ = 0;
  double width_ = least_card_width;
};

}  // namespace

std::optional<Section> draw_step_sheet(const Scene& scene, const Lines& lines, const Typography& type,
                                       const Column& column, double top, double tallest) {
  for (std::size_t columns = 1;; ++columns) {
    const auto count = static_cast<double>(columns);
    const double widest_card = (column.width - (count - 1) * column_gap) / count;
    if (widest_card < least_card_width) return {};
    StepSheet sheet(scene, lines, type, widest_card);
    std::optional<double> height = sheet.place_side_by_side(column.width, tallest - ring);
    if (!height) height = sheet.place(columns, tallest - ring);
    if (!height) continue;
    Section section{{}, top, top + *height};
    sheet.draw(section.shapes, column, top);
    return section;
  }
}

}  // namespace decant
