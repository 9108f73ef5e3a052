#include "sources/files/dot/parser.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sources/files/dot/builder.hpp"
#include "sources/files/dot/lexer.hpp"

namespace decant::dot {
namespace {

/// Reads up to the graph's opening brace, and tells whether it is strict.
bool read_heading(Lexer& lexer, Document& document) {
  constexpr std::string_view wanted = "digraph or graph";
  if (lexer.peek() == '\0') throw Error(Error::bad_input, "the file holds no graph", {"", 1});
  Id word = lexer.take_id(wanted);
  const bool is_strict = word.is("strict");
  if (is_strict) word = lexer.take_id(wanted);
  document.is_directed = word.is("digraph");
  if (!document.is_directed && !word.is("graph"))
    fail(Error::bad_input, "syntax error: expected {}, but found {}", wanted, quote(word.text));
  if (lexer.peek() != '{') document.clusters[root].name = lexer.take_id("the graph's name, or {").text;
  lexer.expect('{');
  return is_strict;
}

/// The grammar. Open subgraphs are the builder's, so that nesting takes no stack.
class Parser {
 public:
  Parser(Input& input, const ParseOptions& options, Document& document)
      : lexer_(input), document_(document), builder_(document, options, read_heading(lexer_, document)) {
    const auto known = std::ranges::find(names_, options.cost_name);
    if (known == names_.end()) names_[static_cast<std::size_t>(Key::cost)] = options.cost_name;
    document.cost_key = *key_named(options.cost_name);
  }

  void read() {
    for (;;) {
      if (!lexer_.take('}')) {
        begin_statement();
      } else if (builder_.depth() > 1) {
        builder_.close_subgraph();
        continue_statement();
      } else {
        break;
      }
    }
    if (lexer_.peek() == '}') fail(Error::bad_input, "this }} closes nothing");
    if (lexer_.peek() != '\0')
      fail(Error::bad_input, "text follows the end of the graph; a file holds one graph");
  }

 private:
  std::optional<Key> key_named(std::string_view name) const {
    for (std::size_t i = 0; i < names_.size(); ++i)
      if (names_[i].size() == name.size() && names_[i].front() == name.front() && names_[i] == name)
        return static_cast<Key>(i);
    return {};
  }

  void begin_statement() {
    if (lexer_.take('{')) return builder_.open_subgraph({});
    const Id id = lexer_.take_id("a node, an attribute or }");
    if (id.is_keyword()) return begin_with_keyword(id);
    if (lexer_.peek() != '=') {
      read_nodes(id);
      return continue_statement();
    }
    Settings settings;
    read_value(key_named(id.text), settings);
    builder_.set_graph(document_.look_of(settings));
    lexer_.take(';');
  }

  void begin_with_keyword(const Id& keyword) {
    if (keyword.is("subgraph")) return open_subgraph();
    const auto set = keyword.is("node")    ? &Builder::set_node_defaults
                     : keyword.is("edge")  ? &Builder::set_edge_defaults
                     : keyword.is("graph") ? &Builder::set_graph
                                           : nullptr;
    if (set == nullptr || lexer_.peek() != '[') refuse_keyword(keyword);
    (builder_.*set)(*read_attributes(false));
    lexer_.take(';');
  }

  [[noreturn]] static void refuse_keyword(const Id& keyword) {
    fail(Error::bad_input, "syntax error: {} is a keyword; put it in quotes to use it as a name",
         keyword.text);
  }

  void open_subgraph() {
    lexer_.peek() == '{' ? builder_.open_subgraph({})
                         : builder_.open_subgraph(lexer_.take_id("the subgraph's name, or {").text);
    lexer_.expect('{');
  }

  // A subgraph breaks the statement off, and its closing brace takes it up again.
  void continue_statement() {
    while (lexer_.take_edge_operator(document_.is_directed)) {
      if (lexer_.take('{')) return builder_.open_subgraph({});
      const Id id = lexer_.take_id("a node or a subgraph");
      if (id.is("subgraph")) return open_subgraph();
      read_nodes(id);
    }
    builder_.end_statement(read_attributes(builder_.has_one_node()));
    lexer_.take(';');
  }

  void read_nodes(Id id) {
    for (bool follows_comma = false;; follows_comma = true) {
      if (id.is_keyword()) refuse_keyword(id);
      builder_.add_node(id.text, follows_comma);
      for (int part = 0; part < 2 && lexer_.take(':'); ++part) lexer_.skip_id("a port");
      if (!lexer_.take(',')) return;
      id = lexer_.take_id("a node");
    }
  }

  std::optional<Look> read_attributes(bool is_for_one_node) {
    std::optional<Look> look;
    while (lexer_.peek() == '[')
      look = document_.overlaid(look.value_or(plain), is_for_one_node ? read_list(true) : recall_list());
    return look;
  }

  // The edges of a large file repeat a few lists, letter for letter.
  Look recall_list() {
    const std::string_view ahead = lexer_.ahead_to(']');
    KnownList& known = known_lists_[std::hash<std::string_view>{}(ahead) % known_lists_.size()];
    if (!ahead.empty() && known.text == ahead) {
      lexer_.pass(ahead.size());
      return known.look;
    }
    known.text = ahead;
    const std::size_t end = lexer_.position() + ahead.size();
    known.look = read_list(false);
    if (list_end_ != end) known.text.clear();  // that bracket was in a string or a comment
    return known.look;
  }

  Look read_list(bool is_for_one_node) {
    Settings settings;
    lexer_.expect('[');
    while (lexer_.peek() != ']') {
      const std::optional<Key> key = key_named(lexer_.take_id("an attribute or ]").text);
      if (key == Key::label && is_for_one_node) {
        lexer_.expect('=');
        builder_.label_that_node(lexer_.take_id("a value"));
      } else {
        read_value(key, settings);
      }
      if (!lexer_.take(',')) lexer_.take(';');
    }
    list_end_ = lexer_.position() + 1;
    lexer_.expect(']');
    return document_.look_of(settings);
  }

  void read_value(std::optional<Key> key, Settings& settings) {
    lexer_.expect('=');
    if (!key) return lexer_.skip_id("a value");
    const Id value = lexer_.take_id("a value");
    settings[*key] = document_.number_of(value.text, value.form == Id::html, [&] { return lexer_.line(); });
  }

  struct KnownList {
    std::string text;
    Look look = plain;
  };

  Lexer lexer_;
  Document& document_;
  Builder builder_;
  std::remove_const_t<decltype(key_names)> names_ = key_names;
  std::vector<KnownList> known_lists_{509};
  std::size_t list_end_ = 0;
};

}  // namespace

void parse(Input& input, const ParseOptions& options, Document& document) {
  Parser(input, options, document).read();
}

}  // namespace decant::dot
