#pragma once

#include <optional>

#include "draw/figure.hpp"
#include "draw/graph_drawing.hpp"

namespace decant {

/// How large a page is to be, in the drawing's units.
struct PageSize {
  std::optional<double> width, height;
  double usual_width, widest_width;  // without a width
  double scale;                      // of pixels to a unit
};

/// What a page tells, as a set of flags. One page is as good as another if it has all that one's.
using Told = unsigned;
namespace told {
inline constexpr Told some_labels = 1U << 0U, all_labels = 1U << 1U, whole_labels = 1U << 2U,
                      costs = 1U << 3U, names = 1U << 4U, numbers = 1U << 5U, legend = 1U << 6U,
                      story = 1U << 7U, whole_story = 1U << 8U, graph_first = 1U << 9U,
                      roomy_labels = 1U << 10U;
inline constexpr Told graph = some_labels | all_labels | whole_labels | costs | names;
}  // namespace told

struct Page {
  Style style;  // fitted to its width
  Arrangement arrangement;
  Drawing drawing;
  bool is_sheet = false;
  bool names_steps = false;
  Told told = 0;
  std::vector<std::string> warnings;  // on any part that had to go to fit the height
};

/// Throws if what must be named cannot be.
Page lay_out_page(const Scene& scene, const Style& style, Groundwork& groundwork,
                  const OutputOptions& options, const PageSize& size);

}  // namespace decant
