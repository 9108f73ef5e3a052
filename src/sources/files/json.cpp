#include <algorithm>
#include <array>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "sources/files/json_records.hpp"
#include "sources/files/lookalikes.hpp"
#include "sources/files/names.hpp"
#include "sources/files/readers.hpp"

namespace decant {
namespace {

std::string_view text_of(const JsonRecord& record, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys)
    if (const JsonField* field = record.find(key)) return field->text;
  return {};
}

/// A node's `vars`, or else its attributes that mean nothing else to decant.
const std::string& record_of(const JsonRecord& node, bool is_ours, JsonPieces& pieces) {
  constexpr std::array<std::string_view, 8> known{"id",       "label",    "start", "goal",
                                                  "frontier", "solution", "trace", "vars"};
  if (const JsonField* vars = node.find("vars"); vars && !vars->is_string && vars->text.starts_with('{'))
    return vars->text;
  return pieces.text_of([&](JsonWriter& json) {
    json.begin_object();
    for (const JsonField& field : node.fields) {
      if (std::ranges::count(known, field.key) != 0 ||
          (is_ours && (field.key == "state" || field.key == "depth")))
        continue;
      field.is_string ? json.field(field.key, field.text) : json.key(field.key).raw(field.text);
    }
    json.end_object();
  });
}

/// Node-link data, as decant and NetworkX write it. The sections may come in any order.
class NodeLinkReader {
 public:
  explicit NodeLinkReader(Listing& listing) : listing_(listing), keys_(listing.texts) {}

  bool wants(std::string_view section) {
    if (section == "adjacency" || section == "elements" || section == "children" || section == "solution")
      other_form_ = section;
    if (is_edges(section) && std::exchange(has_edges_, true))
      fail(Error::bad_input, "the file has two lists of edges; keep one");
    return is_edges(section) || section == "nodes" || section == "graph" || section == "directed";
  }

  void take(std::string_view section, const JsonRecord& record) {
    if (is_edges(section)) return read_edge(record);
    if (section == "nodes") return read_node(record);
    if (section == "graph") return read_graph(record);
    const std::string_view truth = text_of(record, {""});
    if (truth != "true" && truth != "false") fail(Error::bad_input, "directed must be true or false");
    directed_ = truth == "true";
  }

  void finish() {
    if (!has_edges_)
      fail(Error::bad_input, "expected node-link data, with a list named edges or links{}",
           other_form_.empty() ? "" : fmt::format(", but found {}", quote(other_form_)));
    if (!directed_)
      listing_.notes.emplace_back(
          "The file does not say \"directed\", so each edge leads from its source only.");
    if (directed_ == false) add_ways_back();
    tell_twins_apart();
    note_lookalikes(listing_);
    if (nodes_ != 0 && nodes_ < listing_.states.size())
      listing_.notes.push_back(fmt::format("The edges name {} that the nodes do not list.",
                                           counted(listing_.states.size() - nodes_, "state")));
  }

 private:
  // In front of a key, this tells the string "1" from the number 1.
  static constexpr char string_mark = '"';

  static bool is_edges(std::string_view section) { return section == "edges" || section == "links"; }

  std::string_view string_key(std::string_view id) { return key_.assign(1, string_mark).append(id); }

  StateId state(std::string_view id, bool is_string) {
    const auto [number, is_new] = keys_.add(is_string ? string_key(id) : id);
    if (!is_new) return number;
    if (id.find('\0') != std::string_view::npos) fail(Error::bad_input, "an id cannot hold \\u0000");
    return listing_.add_state({keys_[number].substr(is_string ? 1 : 0)});
  }

  void read_node(const JsonRecord& node) {
    if (node.fields.size() == 1 && node.fields[0].key.empty()) fail(Error::bad_input, "nodes must be a list");
    // As in NetworkX, a node with no id has its place in the list.
    const JsonField* id = node.find_even_null("id");
    const StateId number = id ? state(id->text, id->is_string) : state(std::to_string(nodes_), false);
    if (nodes_++ == 0) listing_.first_state = number;
    ListedState& listed = listing_.states[number];
    listed.label = keep(listing_.texts, id ? text_of(node, {"label"}) : text_of(node, {"label", "name"}));
    listed.roles = {.start = is_true(text_of(node, {"start"})),
                    .goal = is_true(text_of(node, {"goal"})),
                    .frontier = is_true(text_of(node, {"frontier"}))};
    listing_.is_ours = node.find("solution") && node.find("frontier");
    if (const std::string& record = record_of(node, listing_.is_ours, pieces_); record != "{}") {
      listing_.records.resize(listing_.states.size());
      listing_.records[number] = keep(listing_.texts, record);
    }
  }

  StateId end_of(const JsonRecord& edge, std::string_view key) {
    const JsonField* id = edge.find_even_null(key);
    if (!id) fail(Error::bad_input, "an edge has no {}", quote(key));
    return state(id->text, id->is_string);
  }

  void read_edge(const JsonRecord& edge) {
    const StateId from = end_of(edge, "source");
    const StateId to = end_of(edge, "target");
    const MoveId move =
        listing_.move(text_of(edge, {"move", "label"}), text_of(edge, {listing_.cost_name()}));
    listing_.add_transition(from, move, to);
    if (is_true(text_of(edge, {"goal"}))) listing_.add_goal_move(move);
  }

  void read_graph(const JsonRecord& graph) {
    if (const std::string_view title = text_of(graph, {"title", "name"}); !title.empty())
      listing_.about.title = title;
    const JsonField* goal = graph.find("goal_in_words");
    listing_.describe(goal ? std::optional<std::string_view>(goal->text) : std::nullopt,
                      is_true(text_of(graph, {"minimises_cost"})), is_true(text_of(graph, {"is_partial"})));
  }

  void add_ways_back() {
    std::deque<ListedTransition> edges = std::exchange(listing_.transitions, {});
    for (; !edges.empty(); edges.pop_front()) {
      const auto [from, move, to] = edges.front();
      listing_.add_transition(from, move, to);
      if (from != to) listing_.add_transition(to, move, from);
    }
  }

  void tell_twins_apart() {
    for (StateId state = 0; state < listing_.states.size(); ++state) {
      std::string_view& id = listing_.states[state].id;
      if (keys_[state].front() != string_mark || id.starts_with(string_mark) || !keys_.has(id)) continue;
      std::string quoted = escape::json(id);
      while (keys_.has(string_key(quoted))) quoted += '\'';
      id = keep(listing_.texts, quoted);
    }
  }

  Listing& listing_;
  Names keys_;
  JsonPieces pieces_;
  std::string key_;
  std::string other_form_;
  std::optional<bool> directed_;
  bool has_edges_ = false;
  std::size_t nodes_ = 0;
};

}  // namespace

void read_json(Input& input, Listing& listing) {
  NodeLinkReader reader(listing);
  read_json_records(
      input, [&](std::string_view section) { return reader.wants(section); },
      [&](std::string_view section, JsonRecord record) { reader.take(section, record); });
  reader.finish();
}

}  // namespace decant
