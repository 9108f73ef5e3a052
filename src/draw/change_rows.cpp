#include "draw/change_rows.hpp"

#include "scene/wrap.hpp"

namespace decant {
namespace {

constexpr double name_gap = 16;
constexpr double most_name_share = 0.42;
constexpr std::string_view becomes_sign = "\u2192";

}  // namespace

ChangeRows::ChangeRows(std::span<const Chapter> chapters, const Font& font, double widest)
    : font_(font), widest_(widest) {
  for (const Chapter& chapter : chapters)
    for (const Change& change : chapter.changes)
      indent_ = std::max(indent_, font.width(change.path) + name_gap);
  indent_ = std::min(indent_, widest * most_name_share);
  for (const Chapter& chapter : chapters) {
    Block& block = blocks_.emplace_back();
    for (const Change& change : chapter.changes) add_change(block, change);
    if (chapter.changes.empty())
      block.height = add(block, {&Inks::before, false, {}, std::string(chapter.sameness)}, widest);
  }
}

double ChangeRows::add(Block& block, Piece piece, double room) {
  const Font font = font_.in_bold(piece.is_bold);
  const std::vector<std::string> lines = wrap(font, piece.text, {room});
  for (const std::string& line : lines) {
    block.pieces.push_back({piece.ink, piece.is_bold, piece.at, line});
    width_ = std::max(width_, piece.at.x + font.width(line));
    piece.at.y += font.line_height();
  }
  return font.line_height() * static_cast<double>(lines.size());
}

void ChangeRows::add_change(Block& block, const Change& change) {
  const double room = widest_ - indent_;
  const double name_height =
      add(block, {&Inks::name, false, {0, block.height}, change.path}, indent_ - name_gap + 1);
  Point at{indent_, block.height};
  const bool is_start = change.before.empty();
  if (!is_start) {
    const double space = font_.width(" ") * 1.5;
    const double before = font_.width(change.before) + space;
    const double sign = font_.width(becomes_sign) + space;
    const double height = add(block, {&Inks::before, false, at, change.before}, room);
    at = at +
         (before + sign + font_.in_bold().width(change.after) <= room ? Point{before, 0} : Point{0, height});
    add(block, {&Inks::before, false, at, std::string(becomes_sign)}, room);
    at.x += sign;
  }
  at.y += add(block, {&Inks::after, !is_start, at, change.after}, widest_ - at.x + 1);
  block.height = std::max(at.y, block.height + name_height);
}

void ChangeRows::draw(Shapes& shapes, Point top_left, std::size_t step, const Inks& inks, Owner owner) const {
  for (const Piece& piece : blocks_[step].pieces)
    shapes.push_back({Text{top_left + piece.at + Point{0, font_.line_height() / 2}, piece.text},
                      letters(inks.*piece.ink, font_.in_bold(piece.is_bold), Anchor::start), owner});
}

}  // namespace decant
