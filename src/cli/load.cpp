#include "cli/load.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/text.hpp"
#include "cli/option_table.hpp"

namespace decant::cli {
namespace {

std::string kind_by_extension(const std::string& path) {
  const std::string extension = lower(std::filesystem::path(path).extension().string());
  for (const std::string& kind : input_kinds())
    if (extension == '.' + kind) return kind;
  return {};
}

bool looks_like_amounts(std::string_view word) {
  word = trim(word);
  return word.empty() || is_digit(word[0]) ||
         std::string_view("([+-,_").find(word[0]) != std::string_view::npos ||
         (word.size() > 1 && word[0] == '.' && is_digit(word[1]));
}

void refuse_options(const Arguments& arguments, std::initializer_list<const char*> names,
                    std::string_view why) {
  for (const char* name : names)
    if (arguments.has(name)) fail(Error::bad_input, "--{} {}", name, why);
}

std::unique_ptr<Model> load_jugs(const Arguments& arguments) {
  refuse_options(arguments, {"set"}, "is for Lua puzzles, not jugs");
  Jugs jugs = typed_jugs(join(arguments.operands(), " "), arguments.text("start"), arguments.text("unit"));
  jugs.tap = !arguments.has("no-tap") && !arguments.has("closed");
  jugs.drain = !arguments.has("no-drain") && !arguments.has("closed");
  jugs.loops = arguments.has("loops");
  struct Cost {
    std::string_view name;
    Jugs::Cost cost;
  };
  constexpr std::array<Cost, 3> costs{
      {{"moves", Jugs::moves}, {"poured", Jugs::poured}, {"drawn", Jugs::drawn}}};
  jugs.cost = find_row(costs, "--cost", arguments.text("cost").value_or("moves")).cost;
  return jug_model(jugs);
}

std::map<std::string, std::string> params(const Arguments& arguments) {
  std::map<std::string, std::string> values;
  for (const std::string_view setting : arguments.all("set")) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
      fail(Error::bad_input, "--set needs NAME=VALUE, not {}", quote(setting));
    values[std::string(trim(setting.substr(0, equals)))] = trim(setting.substr(equals + 1));
  }
  return values;
}

}  // namespace

std::optional<std::string> input_path(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.empty())
    fail(Error::bad_input,
         "give jug capacities or a file, as in: decant 4 7 --goal 0,6 -o jugs.svg; see decant --help");
  const auto is_file = [&](const std::string& word) {
    return word == "-" || !kind_by_extension(word).empty() ||
           (&word == operands.data() && (arguments.has("from") || !looks_like_amounts(word)));
  };
  const auto file = std::ranges::find_if(operands, is_file);
  if (file == operands.end()) return {};
  if (operands.size() > 1)
    fail(Error::bad_input,
         "give jug capacities or one file, not both {} and {}; an output needs -o before it", quote(*file),
         quote(operands[file == operands.begin() ? 1 : 0]));
  return *file;
}

std::unique_ptr<Model> load_model(const Arguments& arguments, const ExploreOptions& explore, LuaOptions lua) {
  const auto path = input_path(arguments);
  if (!path) return load_jugs(arguments);

  const std::string kind = arguments.text("from").value_or(kind_by_extension(*path));
  if (kind.empty() && *path == "-")
    fail(Error::bad_input, "standard input needs --from {}", listed(input_kinds(), "or"));
  if (kind.empty())
    fail(Error::bad_input, "{} is neither a capacity nor a .{} file; for another name, give --from",
         quote(*path), join(input_kinds(), ", ."));
  refuse_options(arguments, {"no-tap", "no-drain", "closed", "loops", "unit"}, "is for jugs, not a file");
  const std::string cost(explore.ignore_costs ? "" : trim(arguments.text("cost").value_or("")));
  if (!cost.empty() && (kind == "lua" || kind == "aut"))
    fail(Error::bad_input, "--cost {} is for jugs, DOT, JSON or a table; here only --cost moves applies",
         quote(cost));
  if (kind == "lua") {
    refuse_options(arguments, {"start"},
                   "cannot change a Lua puzzle's start; give the puzzle a param, and use --set");
    lua.params = params(arguments);
    return read_lua(*path, lua);
  }
  refuse_options(arguments, {"set"}, "is for Lua puzzles, not a graph");
  return read_graph(*path, {kind, arguments.all("start"), cost, explore.ignore_costs, explore.max_states});
}

}  // namespace decant::cli
