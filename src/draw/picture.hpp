#pragma once

#include <memory>
#include <span>

#include "draw/drawing.hpp"
#include "scene/scene.hpp"

namespace decant {

/// Draws any state of one puzzle at one size. Like parts come in the same order for every state, so that
/// a page can move one picture into the next.
class Picture {
 public:
  virtual ~Picture() = default;
  /// What differs from the state `before`, if given, stands out.
  virtual void draw(Shapes& shapes, Point top_left, const Frame& frame, const Frame* before) const = 0;

  Point size;
  std::string caption;  // what a panel shows
};

// Each is sized to suit `frames`, and gives null if it does not apply or would be wider than `widest`.
std::unique_ptr<Picture> vessel_picture(const Typography& type, std::span<const Frame> frames, double widest,
                                        bool small);
std::unique_ptr<Picture> board_picture(const Typography& type, std::span<const Frame> frames, double widest);

/// For the states of a scene that has their pictures, and else null.
std::unique_ptr<Picture> state_picture(const Scene& scene, const Typography& type);

/// Vessels, a board, or else the label.
std::unique_ptr<Picture> choose_picture(const Typography& type, std::span<const Frame> frames, double widest,
                                        bool small);

}  // namespace decant
