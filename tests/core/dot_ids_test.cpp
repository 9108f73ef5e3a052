#include <cstdio>
#include <filesystem>

#include "base/descriptor.hpp"
#include "helpers.hpp"

namespace decant::test {
namespace {

/// A chain of states with these ids.
class Chain final : public Model {
 public:
  explicit Chain(std::vector<std::string> ids) : ids_(std::move(ids)) { about.has_ids = true; }

  void start(Successors& out) override { out.add(no_move, bytes_of(std::size_t{0})); }
  void expand(State state, Successors& out) override {
    const std::size_t next = from_bytes<std::size_t>(state) + 1;
    if (next < ids_.size()) out.add(moves.intern("on"), bytes_of(next));
  }
  std::string label(State /*state*/) const override { return "x"; }
  std::string id(State state) const override { return ids_[from_bytes<std::size_t>(state)]; }

 private:
  std::vector<std::string> ids_;
};

std::string dot_of(const std::vector<std::string>& ids, bool bare) {
  const StateSpace space = explore(std::make_unique<Chain>(ids));
  return render(space, solve(space), "dot", {.bare = bare, .layout = "layers"});
}

/// The names of the nodes as Graphviz reads them from a file, each followed by `|`.
std::string names_in(const std::string& dot) {
  std::string path = std::filesystem::temp_directory_path() / "decant-XXXXXX";
  const Descriptor file(mkstemp(path.data()));
  write_all(file.get(), dot, path);
  FILE* reader = popen(fmt::format(R"(gvpr 'N {{ printf("%s|", $.name) }}' '{}')", path).c_str(), "r");
  REQUIRE(reader != nullptr);
  std::string names;
  for (int c = 0; (c = std::fgetc(reader)) != EOF;) names += static_cast<char>(c);
  pclose(reader);
  std::filesystem::remove(path);
  return names;
}

}  // namespace

TEST_CASE("Graphviz reads any id back from DOT", "[core]") {
  const bool bare = GENERATE(false, true);
  std::vector<std::string> ids{"", "node", "1a", "-.", "\uFEFF", "a\r\nb", "<b>", "# 1", "a%"};
  ids.emplace_back(20'000, 'x');
  ids.emplace_back(20'001, '\\');
  ids.push_back('x' + join(std::vector<std::string>(9000, "水"), "\\\""));
  // Every text of up to four of the characters that quoting turns on.
  std::vector<std::string> texts{""};
  for (std::size_t i = 0; texts[i].size() < 4; ++i)
    for (const char c : {'\\', '"', '\n', 'n'}) texts.push_back(texts[i] + c);
  ids.insert(ids.end(), texts.begin() + 1, texts.end());

  const std::string dot = dot_of(ids, bare);
  CHECK(valid_utf8(dot) == dot);
  const std::string names = names_in(dot);
  const std::vector<std::string_view> read = split(names, "|");
  REQUIRE(read.size() == ids.size() + 1);
  for (std::size_t i = 0; i < ids.size(); ++i) CHECK(read[i] == ids[i]);
}

TEST_CASE("DOT keeps an id that begins with %, and refuses a NUL", "[core]") {
  const bool bare = GENERATE(false, true);
  CHECK(dot_of({"%a", "%1"}, bare).find(R"("%a" -> "%1")") != std::string::npos);
  check_error(error_of([&] { dot_of({std::string("a\0b", 3)}, bare); }), "2:", "NUL");
}

}  // namespace decant::test
