#include <map>

#include "base/text.hpp"
#include "draw/picture.hpp"

namespace decant {
namespace {

constexpr char32_t wall = U'#';
constexpr char32_t post = U'|';

bool is_empty(char32_t cell) { return cell == U' ' || cell == U'.'; }

bool is_symbol(char32_t cell) { return cell < 0x80 && !is_empty(cell) && !is_word(static_cast<char>(cell)); }

char32_t cell_at(const Frame& frame, std::size_t column, std::size_t row) {
  return row < frame.picture.board.size() && column < frame.picture.board[row].size()
             ? frame.picture.board[row][column]
             : U' ';
}

/// The cells that hold each character, in order of character.
using Cells = std::map<char32_t, std::vector<Point>>;

Cells cells_of(const Frame& frame) {
  Cells cells;
  for (std::size_t row = 0; row < frame.picture.board.size(); ++row)
    for (std::size_t column = 0; column < frame.picture.board[row].size(); ++column)
      if (const char32_t cell = frame.picture.board[row][column]; !is_empty(cell))
        cells[cell].push_back({static_cast<double>(column), static_cast<double>(row)});
  return cells;
}

/// The size of the rectangle that the cells fill, or zero if they fill none.
Point block_size(const std::vector<Point>& cells) {
  const Point size = Box::bounding(cells).size() + Point{1, 1};
  return size.x * size.y == static_cast<double>(cells.size()) ? size : Point{};
}

class BoardPicture final : public Picture {
 public:
  BoardPicture(const Typography& type, std::span<const Frame> frames) {
    Point cells{1, 1};
    for (const Frame& frame : frames) {
      cells.y = std::max(cells.y, static_cast<double>(frame.picture.board.size()));
      for (const std::u32string& row : frame.picture.board)
        cells.x = std::max(cells.x, static_cast<double>(row.size()));
      for (const auto& [character, places] : cells_of(frame)) {
        has_posts_ = has_posts_ || character == post;
        const Point block = block_size(places);
        Point& known = pieces_.try_emplace(character, block).first->second;
        if (known.x != block.x || known.y != block.y) known = {};
      }
    }
    const double side = std::max(cells.x, cells.y) <= 3 ? 16.5 : 13.5;
    cell_ = has_posts_ ? Point{std::clamp(74 / cells.x, 3.0, side), 9} : Point{side, side};
    font_ = cell_.x > 15 ? type.text : type.least;
    size = {cells.x * cell_.x + 4, cells.y * cell_.y + 4};
    caption = "the board after each move; what moved is gold";
  }

  void draw(Shapes& shapes, Point top_left, const Frame& frame, const Frame* before) const override {
    const Point corner = top_left + size;
    if (has_posts_) {
      shapes.push_back(
          {Path::line({top_left.x, corner.y - 1.5}, {corner.x, corner.y - 1.5}), pen(Ink::muted, 1.3)});
    } else {
      shapes.push_back({Rect{{top_left, corner}, 3.5}, paint(Ink::grey)});
    }
    for (const auto& [character, places] : cells_of(frame)) {
      const auto piece = pieces_.find(character);
      const bool is_piece = piece != pieces_.end() && piece->second.x > 0 && block_size(places).x > 0;
      const std::size_t each = is_piece ? places.size() : 1;
      for (std::size_t first = 0; first < places.size(); first += each) {
        const std::span tile(&places[first], each);
        const char32_t shown = character;
        const bool moved = before != nullptr && std::ranges::any_of(tile, [&](Point place) {
                             const char32_t was = cell_at(*before, static_cast<std::size_t>(place.x),
                                                          static_cast<std::size_t>(place.y));
                             // A piece without a letter may have another symbol from one board to the next.
                             return was != shown && !(each > 1 && is_symbol(was) && is_symbol(shown));
                           });
        const Box cells = Box::bounding(tile);
        const auto on_page = [&](Point place) {
          return top_left + Point{2 + place.x * cell_.x, 2 + place.y * cell_.y};
        };
        draw_tile(shapes, {on_page(cells.low), on_page(cells.high + Point{1, 1})}, character, moved);
      }
    }
  }

 private:
  void draw_tile(Shapes& shapes, const Box& box, char32_t character, bool moved) const {
    if (character == post)
      return shapes.push_back({Rect{Box::around(box.centre(), {0.8, box.size().y / 2})}, paint(Ink::grey)});
    if (character == wall) return shapes.push_back({Rect{box}, paint(Ink::muted)});
    const Ink fill = moved ? Ink::gold : Ink::page;
    if (has_posts_) {
      const Box disc = Box::around(box.centre(), box.size() * 0.5 + Point{1.5, -0.5});
      return shapes.push_back({Rect{disc, 3}, paint(fill, moved ? Ink::text : Ink::muted, moved ? 1.4 : 1)});
    }
    shapes.push_back({Rect{box.grown(-0.6), 2.2}, paint(fill)});
    if (is_symbol(character) && box.size().x * box.size().y > 1.5 * cell_.x * cell_.y) return;
    shapes.push_back({Text{box.centre(), to_utf8({&character, 1})},
                      letters(moved ? Ink::on_gold : Ink::text, font_.in_bold(moved))});
  }

  /// A character that always fills one rectangle of one size is one piece; the size is zero for others.
  std::map<char32_t, Point> pieces_;
  Point cell_;
  Font font_;
  bool has_posts_ = false;
};

}  // namespace

std::unique_ptr<Picture> board_picture(const Typography& type, std::span<const Frame> frames, double widest) {
  if (std::ranges::all_of(frames, [](const Frame& frame) { return frame.picture.board.empty(); }))
    return nullptr;
  auto picture = std::make_unique<BoardPicture>(type, frames);
  return picture->size.x <= widest ? std::move(picture) : nullptr;
}

}  // namespace decant
