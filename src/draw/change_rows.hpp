#pragma once

#include <span>
#include <vector>

#include "draw/drawing.hpp"
#include "scene/story.hpp"

namespace decant {

/// Sets what each step of a trace changed in two columns, which line up from one step to the next.
class ChangeRows {
 public:
  ChangeRows(std::span<const Chapter> chapters, const Font& font, double widest);

  double width() const { return width_; }
  double height(std::size_t step) const { return blocks_[step].height; }

  struct Inks {
    Ink name, before, after;
  };
  void draw(Shapes& shapes, Point top_left, std::size_t step, const Inks& inks, Owner owner = {}) const;

 private:
  struct Piece {
    Ink Inks::*ink;
    bool is_bold;
    Point at;
    std::string text;
  };
  struct Block {
    std::vector<Piece> pieces;
    double height = 0;
  };

  /// Gives the height that the text takes.
  double add(Block& block, Piece piece, double room);
  void add_change(Block& block, const Change& change);

  Font font_;
  double widest_;
  double indent_ = 0;  // of the values
  double width_ = 0;
  std::vector<Block> blocks_;
};

}  // namespace decant
