#include "base/text.hpp"
#include "draw/board.hpp"
#include "draw/picture.hpp"

namespace decant {
namespace {

constexpr double board_rim = 2;
constexpr double large_cell = 16.5;  // of a board of up to three a side
constexpr double usual_cell = 13.5;
constexpr double usual_width_with_posts = 74;
constexpr Point least_cell_with_posts{3, 9};
constexpr double caption_gap = 4;

bool is_symbol(char32_t cell) {
  return cell < 0x80 && cell != U' ' && cell != Board::hole && !is_word(static_cast<char>(cell));
}

char32_t cell_at(const Frame& frame, Point place) {
  const auto column = static_cast<std::size_t>(place.x);
  const auto row = static_cast<std::size_t>(place.y);
  return row < frame.picture.board.size() && column < frame.picture.board[row].size()
             ? frame.picture.board[row][column]
             : U' ';
}

class BoardPicture final : public Picture {
 public:
  BoardPicture(const Typography& type, std::span<const Frame> frames) : board_(frames) {
    const double side = std::max(board_.size.x, board_.size.y) <= 3 ? large_cell : usual_cell;
    cell_ = board_.has_posts
                ? Point{std::clamp(usual_width_with_posts / board_.size.x, least_cell_with_posts.x, side),
                        least_cell_with_posts.y}
                : Point{side, side};
    font_ = cell_.x > usual_cell ? type.text : type.least;
    make_room_for_letters(frames);
    size = {board_.size.x * cell_.x + 2 * board_rim,
            board_.size.y * cell_.y + 2 * board_rim + (board_.captions.empty() ? 0 : font_.line_height())};
    caption = "the board after each move; what moved is highlighted";
  }

  void draw(Shapes& shapes, Point top_left, const Frame& frame, const Frame* before) const override {
    const auto on_page = [&](Point place) {
      return top_left + Point{board_rim + place.x * cell_.x, board_rim + place.y * cell_.y};
    };
    if (board_.has_posts) {
      const double floor = on_page(board_.size).y + 0.5;
      shapes.push_back({Path::line({top_left.x, floor}, {top_left.x + size.x, floor}), pen(Ink::muted, 1.3)});
      for (const Board::Caption& word : board_.captions)
        shapes.push_back({Text{{on_page({word.middle, 0}).x, floor + 1 + font_.line_height() / 2}, word.text},
                          letters(Ink::muted, font_)});
    } else {
      for (const Box& part : board_.body)
        shapes.push_back(
            {Rect{Box{on_page(part.low), on_page(part.high)}.grown(board_rim), 3.5}, paint(Ink::grey)});
    }
    for (const auto& [character, places] : board_.cells_of(frame)) {
      const std::size_t each = board_.is_piece(character, places) ? places.size() : 1;
      for (std::size_t first = 0; first < places.size(); first += each) {
        const std::span tile(&places[first], each);
        const Box cells = Box::bounding(tile);
        draw_tile(shapes, {on_page(cells.low), on_page(cells.high + Point{1, 1})}, character,
                  frame.picture.coloured.find(character),
                  before != nullptr && has_moved(character, tile, *before));
      }
    }
  }

 private:
  void make_room_for_letters(std::span<const Frame> frames) {
    Board::Caption last{0, ""};
    std::vector<Board::Caption> words = board_.captions;
    if (!words.empty()) words.push_back({board_.size.x, ""});
    for (const Board::Caption& word : words) {
      const double gap = word.text.empty() || last.text.empty() ? 0 : caption_gap;
      cell_.x = std::max(cell_.x, ((font_.width(word.text) + font_.width(last.text)) / 2 + gap) /
                                      (word.middle - last.middle));
      last = word;
    }
    if (board_.has_posts) return;
    for (const auto& [character, places] : board_.cells_of(frames.front()))
      cell_.x = std::max(cell_.x, font_.in_bold().width(to_utf8({&character, 1})) + 1.5);
  }

  // A piece without a letter may have another symbol from one board to the next.
  static bool has_moved(char32_t character, std::span<const Point> tile, const Frame& before) {
    return std::ranges::any_of(tile, [&](Point place) {
      const char32_t was = cell_at(before, place);
      return was != character && !(tile.size() > 1 && is_symbol(was) && is_symbol(character));
    });
  }

  /// A piece with a `colour` of its own keeps it, and shows by its outline that it moved.
  void draw_tile(Shapes& shapes, const Box& box, char32_t character, std::size_t colour, bool moved) const {
    const bool is_coloured = colour != std::u32string::npos;
    const auto own_or = [&](Ink usual) { return is_coloured ? piece_ink(colour) : usual; };
    if (character == Board::hole) {
      if (board_.marks_holes || is_coloured)
        shapes.push_back({Disc{box.centre(), cell_.y / 4}, paint(own_or(Ink::muted))});
      return;
    }
    if (character == Board::post)
      return shapes.push_back(
          {Rect{Box::around(box.centre(), {0.8, box.size().y / 2})}, paint(own_or(Ink::grey))});
    if (character == Board::wall) return shapes.push_back({Rect{box}, paint(own_or(Ink::muted))});
    const Ink fill = own_or(moved ? Ink::gold : board_.has_posts ? Ink::divider : Ink::page);
    if (board_.has_posts) {
      const Box disc = Box::around(box.centre(), box.size() * 0.5 + Point{1.5, -0.5});
      return shapes.push_back({Rect{disc, 3}, paint(fill, moved ? Ink::text : Ink::muted, moved ? 1.4 : 1)});
    }
    shapes.push_back(
        {Rect{box.grown(-0.6), 2.2}, is_coloured && moved ? paint(fill, Ink::gold, 2) : paint(fill)});
    if (is_symbol(character) && box.size().x * box.size().y > 1.5 * cell_.x * cell_.y) return;
    const Ink ink = is_coloured ? on_piece_ink(colour) : moved ? Ink::on_gold : Ink::text;
    shapes.push_back({Text{box.centre(), to_utf8({&character, 1})}, letters(ink, font_.in_bold(moved))});
  }

  Board board_;
  Point cell_;
  Font font_;
};

}  // namespace

std::unique_ptr<Picture> board_picture(const Typography& type, std::span<const Frame> frames, double widest) {
  if (std::ranges::all_of(frames, [](const Frame& frame) { return frame.picture.board.empty(); }))
    return nullptr;
  auto picture = std::make_unique<BoardPicture>(type, frames);
  return picture->size.x <= widest ? std::move(picture) : nullptr;
}

}  // namespace decant
