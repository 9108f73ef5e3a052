#include "sources/files/dot/reading.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sources/input.hpp"

namespace decant::dot {
namespace {

constexpr std::array name_keys{Key::label, Key::xlabel, Key::taillabel, Key::headlabel};

}  // namespace

bool has_word(std::string_view list, std::string_view word) {
  const auto is_edge = [&](std::size_t i) { return i >= list.size() || is_space(list[i]) || list[i] == ','; };
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1))
    if (is_edge(at - 1) && is_edge(at + word.size())) return true;
  return false;
}

bool is_transparent(std::string_view colour) {
  const std::string name = lower(trim(colour));
  const bool has_no_alpha =
      name.size() == std::string_view("#rrggbbaa").size() && name.starts_with('#') && name.ends_with("00");
  return has_no_alpha || name == "transparent" || name == "none" || name == "invis";
}

Reading::Reading(Document& parsed, Listing& into, bool is_latin1, bool is_verbatim)
    : document(parsed),
      listing(into),
      is_latin1_(is_latin1),
      is_verbatim_(is_verbatim),
      graph_name_(in_utf8(parsed.clusters[root].name)),
      states_(parsed.nodes.size(), no_state),
      moves_(parsed.looks(), no_move) {
  listing.states.reserve(parsed.nodes.size());
}

Ways Reading::ways(const Settings& edge) const {
  const std::string_view style = document.text(edge, Key::style);
  if (has_word(style, "invis") || has_word(style, "invisible") ||
      is_transparent(document.text(edge, Key::color)))
    return {};
  const std::string_view dir = document.text(edge, Key::dir);
  if (dir == "forward" || dir == "back") return {dir == "forward", dir == "back"};
  const bool has_head = document.text(edge, Key::arrowhead) != "none";
  const bool has_tail = document.text(edge, Key::arrowtail) != "none";
  if (dir == "both" && has_head != has_tail) return {has_head, has_tail};
  return {true, !document.is_directed || dir == "both" || dir == "none"};
}

Roles Reading::roles(const Settings& node) const {
  const std::string_view classes = document.text(node, Key::classes);
  return {.start = has_word(classes, "start") || is_true(document.text(node, Key::start)),
          .goal = has_word(classes, "goal") || is_true(document.text(node, Key::goal)),
          .frontier = has_word(classes, "frontier")};
}

std::string_view Reading::in_utf8(std::string_view text) {
  if (!is_latin1_ || is_ascii(text)) return text;
  std::u32string codes;
  for (const char byte : text) codes += static_cast<unsigned char>(byte);
  return keep(listing.texts, to_utf8(codes));
}

std::string_view Reading::decode(const Value& value, Markup markup, Escapes escapes) {
  escapes.graph = graph_name_;
  escapes.is_directed = document.is_directed;
  const std::string_view text =
      decoder_.decode(in_utf8(value.text), value.is_html ? Markup::html : markup, escapes);
  return is_verbatim_ ? text : decoder_.tidied();
}

std::string_view Reading::label(NodeId node) {
  const Settings settings = document.settings(document.nodes[node].look);
  const std::string_view shape = document.text(settings, Key::shape);
  const Markup markup = shape == "record" || shape == "Mrecord" ? Markup::record : Markup::none;
  const std::string_view id = in_utf8(document.ids[node]);
  const Value label = document.label(node);
  const Value beside = is_verbatim_ ? Value{} : document.value(settings, Key::xlabel);

  const bool is_default = label.line == 0 || label.text == "\\N";
  if (is_default && trim(beside.text).empty()) return decode({"\\N"}, markup, {.node = id});
  const std::string_view text = is_default ? "" : decode(label, markup, {.node = id});
  if (!text.empty() || beside.text.empty()) return text;
  return decode(beside, Markup::none, {.node = id, .label = is_default ? id : ""});
}

std::string_view Reading::name(const Edge& edge) {
  const Settings settings = document.settings(edge.look);
  const Escapes ends{
      .tail = in_utf8(document.ids[edge.tail]), .head = in_utf8(document.ids[edge.head]), .label = ""};
  name_.clear();
  for (const Key key : name_keys) {
    // The texts at the two ends make one name.
    if (key != Key::label && (is_verbatim_ || (!name_.empty() && key != Key::headlabel))) break;
    const std::string_view text = decode(document.value(settings, key), Markup::none, ends);
    name_.append(name_.empty() || text.empty() ? "" : "\n").append(is_verbatim_ ? text : trim(text));
  }
  return name_;
}

std::string_view Reading::text(ClusterId cluster, Key key) {
  return decode(document.value(cluster, key), Markup::none, {});
}

void Reading::add_state(NodeId node, Roles roles) {
  const std::string_view id = in_utf8(document.ids[node]);
  std::string_view text = label(node);
  // Labels are most of a dump's bytes, so each takes the place of its source.
  if (const std::span<char> room = document.nodes[node].label; text.size() <= room.size()) {
    text = {room.data(), text.copy(room.data(), text.size())};
  } else {
    text = text == id ? "" : keep(listing.texts, text);
  }
  states_[node] = listing.add_state({id, text, roles});
}

MoveId Reading::move(const Edge& edge) {
  if (moves_[edge.look] != no_move) return moves_[edge.look];
  const Settings settings = document.settings(edge.look);
  const Value cost = document.value(settings, document.cost_key);
  try {
    const std::string digits(decode(cost, Markup::none, {}));
    const MoveId move = listing.move(name(edge), digits);
    if (std::ranges::none_of(name_keys, [&](Key key) { return names_ends(document.text(settings, key)); }))
      moves_[edge.look] = move;
    return move;
  } catch (const Error& error) {
    throw Error(error.kind(), error.what(),
                {"", std::max(cost.line, document.value(settings, Key::label).line)});
  }
}

void Reading::add_transitions(const Edge& edge, Ways ways) {
  const StateId tail = states_[edge.tail];
  const StateId head = states_[edge.head];
  if (tail == no_state || head == no_state) return;
  if (ways.forward) listing.add_transition(tail, move(edge), head);
  if (ways.backward && !(ways.forward && tail == head)) listing.add_transition(head, move(edge), tail);
}

}  // namespace decant::dot
