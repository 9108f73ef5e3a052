#pragma once

#include "base/writer.hpp"
#include "draw/figure.hpp"

namespace decant {

/// `hover_titles` are no use in a PNG or a PDF.
void write_figure_as_svg(const Figure& figure, bool hover_titles, Writer& out);

/// The figure in a few sentences, for a reader who cannot see it.
std::string describe_figure(const Scene& scene);

}  // namespace decant
