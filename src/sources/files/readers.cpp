#include "sources/files/readers.hpp"

#include <array>
#include <filesystem>

#include "base/text.hpp"
#include "sources/files/graph_file.hpp"

namespace decant {
namespace {

/// Runs `work`, and gives each of its errors about the input a place.
template <class Work, class Line>
void placing_errors(const std::string& file, Work work, Line line) {
  try {
    work();
  } catch (const Error& error) {
    if (error.kind() == Error::io || !error.place().file.empty()) throw;
    throw Error(error.kind(), error.what(), {file, error.place().line != 0 ? error.place().line : line()});
  }
}

std::unique_ptr<Model> read(Input& input, const GraphOptions& options) {
  const std::string extension = std::filesystem::path(input.name()).extension().string();
  const std::string kind = options.from.empty() ? extension.substr(extension.empty() ? 0 : 1) : options.from;
  const Reader& reader = find_row(readers(), "kind of graph file", kind);

  auto graph = std::make_unique<GraphFile>(options);
  graph->about.title = default_title(input.name());
  placing_errors(
      input.name(), [&] { reader.read(input, graph->listing); }, [&] { return input.line(); });
  placing_errors(
      input.name(), [&] { graph->listing.finish(); }, [] { return std::size_t{0}; });
  graph->finish();
  return graph;
}

}  // namespace

std::span<const Reader> readers() {
  static constexpr std::array<Reader, 6> all{{
      {"dot", read_dot},
      {"gv", read_dot},
      {"aut", read_aut},
      {"json", read_json},
      {"csv", read_table},
      {"tsv", read_table},
  }};
  return all;
}

std::unique_ptr<Model> read_graph(const std::string& path, const GraphOptions& options) {
  Input input(path);
  return read(input, options);
}

std::unique_ptr<Model> graph_model(Source source, const GraphOptions& options) {
  Input input(std::move(source));
  return read(input, options);
}

std::unique_ptr<Model> dot_model(Source source, const std::vector<std::string>& starts) {
  return graph_model(std::move(source), {.from = "dot", .starts = starts, .max_states = SIZE_MAX});
}

std::unique_ptr<Model> aut_model(Source source, const std::vector<std::string>& starts) {
  return graph_model(std::move(source), {.from = "aut", .starts = starts, .max_states = SIZE_MAX});
}

}  // namespace decant
