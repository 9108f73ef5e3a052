#include "draw/board.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

/// The size of the rectangle that the cells fill, or zero if they fill none.
Point block_size(const std::vector<Point>& cells) {
  const Point size = Box::bounding(cells).size() + Point{1, 1};
  return size.x * size.y == static_cast<double>(cells.size()) ? size : Point{};
}

bool holds(std::span<const Frame> frames, char32_t character) {
  return std::ranges::any_of(frames, [&](const Frame& frame) {
    return std::ranges::any_of(frame.picture.board,
                               [&](const std::u32string& row) { return row.find(character) != row.npos; });
  });
}

}  // namespace

Board::Board(std::span<const Frame> frames)
    : has_posts(holds(frames, post)), marks_holes(!has_posts && holds(frames, hole) && holds(frames, U' ')) {
  if (has_posts) read_floor(frames.front());
  for (const Frame& frame : frames) {
    size.y = std::max(size.y, static_cast<double>(std::min(frame.picture.board.size(), floor_)));
    for (const std::u32string& row : frame.picture.board)
      size.x = std::max(size.x, static_cast<double>(row.size()));
    for (const auto& [character, places] : cells_of(frame)) {
      const Point block = block_size(places);
      Point& known = pieces_.try_emplace(character, block).first->second;
      if (known.x != block.x || known.y != block.y) known = {};
    }
  }
  find_body(frames);
}

void Board::read_floor(const Frame& frame) {
  const std::vector<std::u32string>& rows = frame.picture.board;
  if (rows.size() < 3) return;
  const std::u32string& floor = rows[rows.size() - 2];
  if (floor.empty() || floor.find_first_not_of(U'-') != floor.npos) return;
  floor_ = rows.size() - 2;
  const std::u32string& words = rows.back();
  for (std::size_t first = words.find_first_not_of(U' '); first != words.npos;) {
    const std::size_t end = std::min(words.find(U' ', first), words.size());
    captions.push_back({static_cast<double>(first + end) / 2, to_utf8(words.substr(first, end - first))});
    first = words.find_first_not_of(U' ', end);
  }
}

// Where a board has neither holes nor walls, a space is its empty cell.
void Board::find_body(std::span<const Frame> frames) {
  if (!holds(frames, hole) && !holds(frames, wall)) return body.push_back({{}, size});
  for (std::size_t row = 0; static_cast<double>(row) < size.y; ++row) {
    Box strip;
    for (const Frame& frame : frames) {
      if (row >= frame.picture.board.size()) continue;
      const std::u32string& cells = frame.picture.board[row];
      if (const std::size_t first = cells.find_first_not_of(U' '); first != cells.npos)
        strip.include(
            {{static_cast<double>(first), static_cast<double>(row)},
             {static_cast<double>(cells.find_last_not_of(U' ') + 1), static_cast<double>(row + 1)}});
    }
    if (strip.low.x > strip.high.x) continue;
    const bool goes_on = !body.empty() && body.back().low.x == strip.low.x &&
                         body.back().high.x == strip.high.x && body.back().high.y == strip.low.y;
    goes_on ? body.back().include(strip) : body.push_back(strip);
  }
}

std::map<char32_t, std::vector<Point>> Board::cells_of(const Frame& frame) const {
  std::map<char32_t, std::vector<Point>> cells;
  for (std::size_t row = 0; row < std::min(frame.picture.board.size(), floor_); ++row)
    for (std::size_t column = 0; column < frame.picture.board[row].size(); ++column)
      if (const char32_t cell = frame.picture.board[row][column]; cell != U' ')
        cells[cell].push_back({static_cast<double>(column), static_cast<double>(row)});
  return cells;
}

bool Board::is_piece(char32_t character, const std::vector<Point>& cells) const {
  const auto piece = pieces_.find(character);
  return character != hole && piece != pieces_.end() && piece->second.x > 0 && block_size(cells).x > 0;
}

}  // namespace decant
