#pragma once

#include <array>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "decant/bytes.hpp"
#include "sources/files/names.hpp"

/// What a DOT file says, before any meaning is given to it.
namespace decant::dot {

/// The attributes that decant reads. No other is kept, so no link, image or style can reach an output.
enum class Key : std::uint8_t {
  label,
  xlabel,
  headlabel,
  taillabel,
  classes,
  style,
  color,
  fillcolor,
  fontcolor,
  shape,
  peripheries,
  penwidth,
  width,
  height,
  start,
  goal,
  dir,
  lhead,
  ltail,
  key,
  charset,
  compound,
  cluster,
  arrowhead,
  arrowtail,
  cost
};
inline constexpr std::array<std::string_view, 26> key_names{
    "label",     "xlabel",    "headlabel", "taillabel",   "class",    "style", "color",
    "fillcolor", "fontcolor", "shape",     "peripheries", "penwidth", "width", "height",
    "start",     "goal",      "dir",       "lhead",       "ltail",    "key",   "charset",
    "compound",  "cluster",   "arrowhead", "arrowtail",   "cost"};

struct Value {
  std::string_view text;
  bool is_html = false;
  std::size_t line = 0;  // where it first stands; 0 if the attribute is not set
};

/// A value's number for each key, or 0.
struct Settings {
  std::array<std::uint32_t, key_names.size()> values{};

  std::uint32_t& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  std::uint32_t operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const Settings&) const = default;
};

/// The number of some settings. A large file has few, which its nodes and edges share.
using Look = std::uint32_t;
inline constexpr Look plain = 0;
using NodeId = std::uint32_t;
using ClusterId = std::uint32_t;
inline constexpr ClusterId root = 0;

struct Node {
  /// A label given to this node alone, in place of its look's. Its reader may decode it where it lies.
  std::span<char> label;
  Look look;
  Look first_look;  // after the first statement that gave it attributes
  ClusterId cluster = root;
  bool has_label = false;
  bool label_is_html = false;
  bool is_described = false;
};

struct Edge {
  NodeId tail, head;
  Look look;
};

struct Cluster {
  std::string name;
  ClusterId parent = root;
  Look look = plain;
};

class Document {
 public:
  /// Ids and nodes' own labels go to `texts`, which may outlive this.
  explicit Document(Arena& lasting) : texts(lasting), ids(lasting) { looks_.add(bytes_of(Settings{})); }

  Look look_of(const Settings& settings) {
    return settings == Settings{} ? plain : looks_.add(bytes_of(settings)).number;
  }
  /// One look, with what a later one sets.
  Look overlaid(Look earlier, Look later) {
    if (earlier == plain || later == plain) return earlier + later;
    const auto [entry, is_new] = overlays_.try_emplace(std::uint64_t{earlier} << 32U | later);
    if (!is_new) return entry->second;
    Settings both = settings(later);
    const Settings below = settings(earlier);
    for (std::size_t i = 0; i < both.values.size(); ++i)
      if (both.values[i] == 0) both.values[i] = below.values[i];
    return entry.value() = look_of(both);
  }
  Settings settings(Look look) const { return from_bytes<Settings>(looks_[look]); }
  std::size_t looks() const { return looks_.size(); }

  /// `line()` is called for a value that is new.
  template <class Line>
  std::uint32_t number_of(std::string_view text, bool is_html, Line line) {
    const auto [number, is_new] = values_.add(text);
    if (is_new) lines_.push_back(line());
    return 2 * (number + 1) + (is_html ? 1 : 0);
  }
  Value value(const Settings& from, Key key) const {
    const std::uint32_t number = from[key];
    return number == 0 ? Value{} : Value{values_[number / 2 - 1], number % 2 == 1, lines_[number / 2 - 1]};
  }
  std::string_view text(const Settings& from, Key key) const { return value(from, key).text; }
  Value value(ClusterId cluster, Key key) const { return value(settings(clusters[cluster].look), key); }
  /// A node's own label, or else its look's.
  Value label(NodeId id) const {
    const Node& node = nodes[id];
    return node.has_label ? Value{{node.label.data(), node.label.size()}, node.label_is_html, 1}
                          : value(settings(node.look), Key::label);
  }

  bool is_within(ClusterId inner, ClusterId outer) const {
    while (inner > outer) inner = clusters[inner].parent;
    return inner == outer;
  }

  Arena& texts;
  bool is_directed = true;
  Key cost_key = Key::cost;
  Names ids;
  std::vector<Node> nodes;
  std::deque<Edge> edges;
  std::vector<Cluster> clusters{1};  // the graph itself, then each cluster after its parent

 private:
  Arena scratch_;
  Names values_{scratch_};
  std::vector<std::size_t> lines_;
  Names looks_{scratch_};
  tsl::robin_map<std::uint64_t, Look, Scatter> overlays_;
};

}  // namespace decant::dot
