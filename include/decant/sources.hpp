#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/error.hpp"
#include "decant/model.hpp"
#include "decant/question.hpp"

namespace decant {

struct Jugs {
  enum Cost { moves, poured, drawn };

  std::vector<Decimal> capacities;
  std::vector<Decimal> start{};  // by default all empty or, without a tap, the first largest full
  bool tap = true;
  bool drain = true;
  bool loops = false;  // keep the moves that change nothing
  Cost cost = moves;
  std::string unit = "L";
};

/// Jugs as someone typed them, such as `4 7` or `250 mL, 400 mL`. The unit is by default the capacities' own.
Jugs typed_jugs(std::string_view capacities, const std::optional<std::string>& start = {},
                const std::optional<std::string>& unit = {});

std::unique_ptr<Model> jug_model(const Jugs& jugs);

/// A file's text, and the name by which errors refer to it.
struct Source {
  std::string name;
  std::string text;
};

/// Reads a whole file, or standard input for `-`.
Source read_source(const std::string& path);

/// A step on each line, or the error trace that TLC prints.
std::vector<TraceStep> read_trace(Source source);

struct LuaOptions {
  std::map<std::string, std::string> params{};
  double timeout = 20;  // seconds for one call into Lua
  std::function<void(std::string_view line)> print{};
  /// Called on another thread when a call outlasts the timeout where Lua cannot be interrupted.
  /// Only ending the process stops such a call.
  std::function<void(const Error&)> on_stuck{};
};

std::unique_ptr<Model> lua_model(Source source, const LuaOptions& options = {});
/// The same from a file, or from standard input for `-`.
std::unique_ptr<Model> read_lua(const std::string& path, const LuaOptions& options = {});

struct GraphOptions {
  std::string from{};                 // dot, aut, json or csv; by default the name's extension
  std::vector<std::string> starts{};  // patterns that replace the file's own start states
  std::string cost{};                 // the edge attribute or column that holds the cost, if not `cost`
  bool ignore_costs = false;
  std::size_t max_states = 10'000'000;  // that the file may list, and ten times as many transitions
};

/// A graph from another tool, or from decant. The file, or standard input for `-`, is read in one pass and
/// never held whole.
std::unique_ptr<Model> read_graph(const std::string& path, const GraphOptions& options = {});
std::unique_ptr<Model> graph_model(Source source, const GraphOptions& options = {});

/// Short for `graph_model` with `from` and `starts`, and no limit on the file.
std::unique_ptr<Model> dot_model(Source source, const std::vector<std::string>& starts = {});
std::unique_ptr<Model> aut_model(Source source, const std::vector<std::string>& starts = {});

}  // namespace decant
