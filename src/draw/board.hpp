#pragma once

#include <map>
#include <span>

#include "base/plane.hpp"
#include "scene/story.hpp"

namespace decant {

/// What a puzzle's boards have in common. Places count cells.
struct Board {
  static constexpr char32_t wall = U'#';
  static constexpr char32_t post = U'|';
  static constexpr char32_t hole = U'.';

  /// A word under the floor, such as a peg's name.
  struct Caption {
    double middle;
    std::string text;
  };

  explicit Board(std::span<const Frame> frames);

  /// The cells above any floor that hold each character, but for spaces.
  std::map<char32_t, std::vector<Point>> cells_of(const Frame& frame) const;
  /// Whether these cells are one piece: a character that always fills one rectangle of one size.
  bool is_piece(char32_t character, const std::vector<Point>& cells) const;

  Point size{1, 1};
  bool has_posts = false;
  bool marks_holes = false;  // to tell them from spaces
  std::vector<Box> body;     // what lies outside these is no part of the board
  std::vector<Caption> captions;

 private:
  void read_floor(const Frame& frame);
  void find_body(std::span<const Frame> frames);

  std::size_t floor_ = SIZE_MAX;  // its row
  std::map<char32_t, Point> pieces_;
};

}  // namespace decant
