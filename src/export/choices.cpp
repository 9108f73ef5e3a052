#include "decant/choices.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/arrange/layouts.hpp"
#include "draw/style.hpp"
#include "export/formats.hpp"
#include "sources/files/readers.hpp"
#include "transform/view.hpp"

namespace decant {

const Choices& all_choices() {
  static const Choices all{.graph_kinds = names_of(readers()),
                           .formats = names_of(formats()),
                           .views = names_of(view_kinds()),
                           .reductions = names_of(reducers()),
                           .layouts = names_of(layouts()),
                           .directions = names_of(directions()),
                           .labels = names_of(labellings()),
                           .themes = names_of(themes()),
                           .max_states = limits::max_states};
  return all;
}

std::string_view format_for(std::string_view extension) {
  for (const Format& format : formats())
    if (format.extension == extension || format.name == extension)
      return std::ranges::find(formats(), format.write, &Format::write)->name;
  return {};
}

}  // namespace decant
