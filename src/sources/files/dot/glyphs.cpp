#include "sources/files/dot/glyphs.hpp"

#include "base/text.hpp"

namespace decant::dot {
namespace {

constexpr double widest_dot = 0.4;  // in inches; Graphviz's usual node is 0.5 high

/// What a look makes of a node, with a text and without one.
struct Appearance {
  Glyph labelled;
  Glyph::Kind blank;
};

bool is_black(std::string_view colour) {
  const std::string name = lower(trim(colour));
  return name == "black" || name == "#000" || name == "#000000" || name == "#000000ff";
}

bool is_unseen(std::string_view colour) {
  const std::string name = lower(trim(colour));
  return name == "white" || name == "#ffffff" || is_transparent(name);
}

Appearance appearance_of(const Document& document, const Settings& node) {
  const auto text = [&](Key key) { return document.text(node, key); };
  const auto is_at_most = [&](Key key, double most) {
    const auto number = Decimal::parse(trim(text(key)));
    return number && number->to_double() <= most;
  };
  const std::string_view shape = text(Key::shape);
  Glyph glyph{.is_double_circle = shape == "doublecircle",
              .has_two_peripheries = trim(text(Key::peripheries)) == "2"};
  const bool has_no_size = is_at_most(Key::width, 0);
  if (has_word(text(Key::style), "invis") || has_word(text(Key::style), "invisible") || shape == "point") {
    glyph.kind = shape == "point" && !has_no_size && text(Key::style).find("invis") == std::string_view::npos
                     ? Glyph::dot
                     : Glyph::invisible;
    return {glyph, glyph.kind};
  }

  const bool is_filled = has_word(text(Key::style), "filled");
  const std::string_view fill = text(Key::fillcolor).empty() ? text(Key::color) : text(Key::fillcolor);
  const bool is_round = shape.empty() || shape == "ellipse" || shape == "oval" || shape.ends_with("circle");
  if (is_round && is_filled && is_black(fill)) {
    const bool hides_text = text(Key::fontcolor).empty() || is_black(text(Key::fontcolor));
    if (hides_text && (is_at_most(Key::width, widest_dot) || is_at_most(Key::height, widest_dot)))
      glyph.kind = Glyph::dot;
    return {glyph, Glyph::dot};
  }
  const bool has_no_outline = shape == "none" || shape == "plain" || shape == "plaintext" || has_no_size ||
                              is_at_most(Key::peripheries, 0) || is_at_most(Key::penwidth, 0) ||
                              is_unseen(text(Key::color));
  const bool has_no_body = !is_filled || is_unseen(fill) || shape == "none";
  return {glyph, has_no_outline && has_no_body ? Glyph::invisible : Glyph::ordinary};
}

}  // namespace

std::vector<Glyph> find_glyphs(Reading& reading) {
  const Document& document = reading.document;
  auto appearance = by_look(document, [&](const Settings& node) { return appearance_of(document, node); });
  std::vector<Glyph> glyphs;
  glyphs.reserve(document.nodes.size());
  for (NodeId node = 0; node < document.nodes.size(); ++node) {
    auto [glyph, blank] = appearance(document.nodes[node].look);
    if (blank != glyph.kind && reading.label(node).empty()) glyph.kind = blank;
    glyphs.push_back(glyph);
  }
  return glyphs;
}

}  // namespace decant::dot
