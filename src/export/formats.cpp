#include "export/formats.hpp"

#include <array>

namespace decant {

std::span<const Format> formats() {
  static constexpr std::array<Format, 12> all{{
      {"svg", "svg", write_svg},
      {"png", "png", write_png},
      {"pdf", "pdf", write_pdf},
      {"html", "html", write_html},
      {"dot", "dot", write_dot},
      {"gv", "gv", write_dot},
      {"json", "json", write_json},
      {"graphml", "graphml", write_graphml},
      {"csv", "csv", write_csv},
      {"aut", "aut", write_aut},
      {"mermaid", "mmd", write_mermaid},
      {"path", "path", write_path},
  }};
  return all;
}

}  // namespace decant
